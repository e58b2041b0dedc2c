#pragma once

#include "services/text/EncodingChoices.h"
#include "services/workspace/Workspace.h"

// What the user does to a workspace by hand. All of it blocks.

namespace gatehouse {

inline constexpr qint64 LargestOpenedText = qint64{2} * 1024 * 1024;
inline constexpr qint64 LargestOpenedPicture = qint64{20} * 1024 * 1024;

/// A file as it was when it was opened. That of a file too large to open holds no bytes.
struct OpenedFile {
    QString path;
    FileState state;
    QByteArray encoding; ///< Empty for anything but text.
    QString text;        ///< With "\n" for every line ending.

    bool isText() const { return !encoding.isEmpty(); }
};

/// Nothing being there is no error.
Result<OpenedFile> openFile(const WorkspaceReader &files, const QString &path, qint64 maxBytes,
                            const EncodingChoices &encodings = {});

/// The change that gives an opened text file this text, in its own encoding and with its own line endings.
Result<FileChange> editOf(const OpenedFile &file, const QString &text);

/// Error::Conflict, with nothing written, if the file is no longer as the change expects it.
Result<> saveChange(Workspace &workspace, const FileChange &change);

/// Writes a file on this computer that the user has named, as for an export.
Result<> saveAs(const QString &path, const QByteArray &bytes, const QString &purpose);

/// Gives a file or a folder another name in its folder, unless that name is taken.
Result<> renamePath(Workspace &workspace, const QString &path, const QString &name, const std::stop_token &stop);

/// A link is deleted itself, and a folder with all that it holds.
Result<> deletePath(Workspace &workspace, const QString &path, const std::stop_token &stop);

/// Runs a command that the user typed, in the working folder, until it ends or is stopped. Keys are masked.
Result<CommandResult> runTypedCommand(Workspace &workspace, const QString &text, const OutputSink &showOutput,
                                      const std::stop_token &stop);

} // namespace gatehouse
