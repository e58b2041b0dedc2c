#pragma once

#include "models/Action.h"
#include "models/Result.h"
#include "services/gate/Permit.h"

#include <QDeadlineTimer>

#include <functional>
#include <stop_token>

namespace gatehouse {

class OutputBuffer;

/// What is at a path, short of its content. A link is described itself, never what it points to.
struct FileInfo {
    QString path;
    FileState::Type type = FileState::Type::Missing;
    quint32 mode = 0;
    qint64 size = 0;      ///< Of a file.
    QByteArray stamp;     ///< Of a file: `inode:size:time`, which changes whenever the file does.
    QByteArray target;    ///< Of a link.
    bool special = false; ///< A file that is a socket, a pipe or a device.
    bool hardLinked = false;
    bool settled = false; ///< The last change is so long ago that the next cannot fall in the same tick of the clock.
};

struct Listing {
    QList<FileInfo> entries; ///< Sorted by path, so a folder comes before what it holds.
    bool complete = true;    ///< False if there were more than the limit.
};

/// A search for files, or for lines in text files. It follows no link and never enters `.git`.
struct SearchQuery {
    enum class Kind {
        Names,   ///< Every file, with no lines. `pattern`, a plain NAME or *ENDING, says which may not be passed over.
        Literal, ///< Lines that hold `pattern`.
        Regex,   ///< Lines that match `pattern`.
        NotUtf8, ///< Lines in a legacy encoding, in which a pattern cannot be found without decoding them.
    };

    QString root; ///< A folder or a file.
    Kind kind = Kind::Names;
    QString pattern;
    bool ignoreCase = false;
    bool includeIgnored = false; ///< Also look where .gitignore says not to.
    bool firstLineOnly = false;  ///< Leave each file at its first match.
    /// Files for which this is false are left out, and count towards no limit.
    std::function<bool(const QString &path)> wanted = [](const QString &) { return true; };
    qsizetype maxFiles = 1000;
    qsizetype maxLines = 1000; ///< Lines to keep, over all files. Those beyond are only counted.
};

struct FoundLine {
    qint64 number = 0;
    QByteArray text; ///< As in the file, or as UTF-8 if that is UTF-16. A very long line is cut short.

    bool operator==(const FoundLine &) const = default;
};

struct FoundFile {
    QString path;
    qint64 count = 0; ///< Of matching lines; 1 in a search for names.
    QList<FoundLine> lines;

    bool operator==(const FoundFile &) const = default;
};

struct SearchResult {
    QList<FoundFile> files; ///< The first by path, in that order.
    bool moreFiles = false;
    bool timedOut = false;
};

struct CommandResult {
    enum class End { Exited, TimedOut, Stopped };

    End end = End::Exited;
    int exitCode = 0; ///< 128 + N for a command ended by signal N.
    QString output;   ///< Both streams in order, as plain text. The middle of a long output is left out, and marked.
    qint64 milliseconds = 0;
};

/// Receives the last lines of a running command's output.
using OutputSink = std::function<void(const QString &tail)>;
using ChunkSink = std::function<void(const QByteArray &chunk)>;
/// Receives a file's content, or why it could not be read. Its own failure ends the reading.
using FileSink = std::function<Result<>(const QString &path, const Result<QByteArray> &bytes)>;

/// The half of a workspace that cannot change anything. Blocking, and safe to call from several threads at once.
/// Except for resolve(), paths are absolute and resolved.
class WorkspaceReader {
public:
    enum class Depth {
        Links, ///< The children, but those that are no links may be left out, which is quicker.
        Children,
        Everything,
    };

    WorkspaceReader() = default;
    virtual ~WorkspaceReader() = default;
    Q_DISABLE_COPY_MOVE(WorkspaceReader)

    /// The working folder.
    virtual QString folder() const = 0;
    /// Tells workspaces apart, although sandboxes share a folder's name. On this computer it is the folder.
    virtual QString identity() const { return folder(); }
    bool isOnThisComputer() const { return identity() == folder(); }
    /// The permission bits that a new file should get.
    virtual quint32 newFileMode() const { return 0644; }

    /// Makes a path absolute and resolves its links. It need not exist. /proc, /sys and /dev are Error::Denied.
    virtual Result<QString> resolve(const QString &path) const = 0;
    /// Nothing being there is no error.
    virtual Result<FileInfo> stat(const QString &path) const = 0;
    /// A whole ordinary file: Error::NotFound if there is none, and Error::TooLarge if it exceeds `maxBytes`.
    virtual Result<QByteArray> read(const QString &path, qint64 maxBytes) const = 0;
    virtual Result<Listing> list(const QString &folder, Depth depth, qsizetype limit) const = 0;
    virtual Result<SearchResult> search(const SearchQuery &query, const std::stop_token &stop) const = 0;

    // The same for many paths at once, which spares a remote workspace a round trip for each.

    /// In the order given.
    virtual Result<QList<Result<FileInfo>>> statEach(const QStringList &paths) const;
    /// The children of each folder, in the order given. `limit` is for all of them together.
    virtual Result<QList<Result<Listing>>> listEach(const QStringList &folders, qsizetype limit) const;
    /// Hands over each file once, in any order.
    virtual Result<> readEach(const QStringList &paths, qint64 maxBytes, const FileSink &take) const;
};

/// The place where tools act: the local folder, or a sandbox. Confining paths is the gate's job.
class Workspace : public WorkspaceReader {
public:
    /// Makes the permitted changes. If any path is no longer as its `before` says, or a folder to delete holds
    /// something more, that is Error::Conflict and nothing is done.
    Result<> apply(Permit permit);

    /// Runs the permitted command. No process that it starts outlives it. Output that is not UTF-8 is read in
    /// `legacyEncoding`, or else in the one guessed.
    Result<CommandResult> run(Permit permit, const OutputSink &showOutput, const std::stop_token &stop,
                              const QByteArray &legacyEncoding = {});
    /// Likewise, but hands over the output as it comes, and keeps none of it.
    Result<CommandResult> stream(Permit permit, const ChunkSink &take, const std::stop_token &stop);

protected:
    /// Puts a file, folder or link in place in one step, making its parent folders. A file keeps its owner.
    virtual Result<> put(const FileChange &change) = 0;
    /// Removes files, links and empty folders in that order, and counts them in `done`.
    virtual Result<> remove(const QList<FileChange> &changes, qsizetype &done) = 0;
    /// Hands over the output as it comes, blocking only through a Wait. Fills in `end` and `exitCode`.
    virtual Result<CommandResult> execute(const Command &command, const ChunkSink &take,
                                          const std::stop_token &stop) = 0;

    /// Error::Conflict unless each path is as `before` says, with no link on the way to it.
    Result<> checkUnchanged(const QList<FileChange> &changes) const;

private:
    Result<> checkNoLinkAbove(const QList<FileChange> &changes) const;
    Result<> checkAllUnchanged(const ChangeSet &changes) const;
};

/// Fills in the output and the time of whatever `execute` runs.
Result<CommandResult> collectOutput(const std::function<Result<CommandResult>(const ChunkSink &)> &execute,
                                    const OutputSink &showOutput, OutputBuffer output);

/// Never, for a command without a time limit.
QDeadlineTimer deadlineOf(const Command &command);

} // namespace gatehouse
