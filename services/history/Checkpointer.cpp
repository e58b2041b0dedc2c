#include "services/history/Checkpointer.h"

#include "models/Tr.h"
#include "services/base/EitherStop.h"
#include "services/store/EventLog.h"
#include "services/workspace/Paths.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace gatehouse {
namespace {

/// The first request to the model goes first, and a short answer is over by then.
constexpr int WarmUpDelayMs = 250;

/// The part of a stamp that outlasts a move: the inode and the size.
QByteArray identityOf(const FileInfo &file)
{
    return file.stamp.left(file.stamp.lastIndexOf(':'));
}

} // namespace

Checkpointer::Checkpointer(const WorkspaceReader &files, const PathRules &paths, EventLog &log,
                           CheckpointSettings settings, ProgressSink progress, std::stop_token stop)
    : m_files(files),
      m_paths(paths),
      m_log(log),
      m_settings(settings),
      m_progress(std::move(progress)),
      m_stop(std::move(stop))
{
}

Checkpointer::~Checkpointer()
{
    m_stopWarming.request_stop();
    m_hurry.release();
    if (m_warming)
        m_warming->wait();
}

void Checkpointer::warmUp()
{
    if (!m_settings.enabled || m_warming || m_store)
        return;
    m_warming.reset(QThread::create([this] {
        const bool isHurried = m_hurry.tryAcquire(1, WarmUpDelayMs);
        const EitherStop stop(m_stop, m_stopWarming.get_token());
        if (stop.token().stop_requested())
            return;
        pruneCheckpoints(m_settings, QDateTime::currentDateTimeUtc(), stop.token());
        // Whatever goes wrong here does so again, and is reported then.
        if (const Result<CheckpointStore *> opened = store(); opened && !isHurried)
            std::ignore = (*opened)->snapshots().take({}, stop.token());
    }));
    m_warming->start();
}

void Checkpointer::awaitWarmUp()
{
    static constexpr std::chrono::milliseconds WorthSaying{300};
    if (!m_warming)
        return;
    m_hurry.release();
    if (!m_warming->wait(QDeadlineTimer(WorthSaying)))
        m_progress(Checkpointing());
    m_warming->wait();
    m_warming.reset();
}

Result<CheckpointStore *> Checkpointer::store()
{
    if (m_store)
        return m_store.get();
    return CheckpointStore::open(m_files, m_paths).map([this](std::unique_ptr<CheckpointStore> opened) {
        m_store = std::move(opened);
        return m_store.get();
    });
}

Result<Checkpointer::Cover> Checkpointer::cover(const Action &action, Ignored ignored)
{
    const auto *changes = action.as<ChangeSet>();
    const auto *call = action.as<McpCall>();
    // A server's claim that a tool only reads is not relied on.
    const bool mayWrite =
        changes != nullptr || action.as<Command>() != nullptr || (call != nullptr && call->kind == McpCall::Kind::Tool);
    if (!m_settings.enabled || m_failed || !mayWrite)
        return Cover();
    awaitWarmUp();
    Result<> begun = m_begun.isEmpty() ? take(Checkpoint::Moment::Before) : Result<>();
    const bool adopts = changes != nullptr && (ignored == Ignored::KeepAll || changes->files.size() == 1);
    if (const QStringList adopted = m_adopted; begun && adopts && !m_begun.isEmpty() && adoptIgnoredFiles(*changes)) {
        const QStringList more = std::exchange(m_adopted, adopted);
        begun = take(Checkpoint::Moment::After);
        m_adopted = more;
        begun = begun.and_then([this] { return take(Checkpoint::Moment::Before); });
    }
    return begun.map([this] { return m_running; });
}

bool Checkpointer::adoptIgnoredFiles(const ChangeSet &changes)
{
    const QSet<QString> adopted(m_adopted.cbegin(), m_adopted.cend());
    bool lacksOne = false;
    for (const FileChange &change : changes.files) {
        const QString path = relativeTo(m_files.folder(), change.path);
        const auto isIgnored = [this](const QString &each) { return m_ignored.contains(each); };
        const bool isLeftOut = isIgnored(path) || std::ranges::any_of(foldersAbove(path), isIgnored);
        const bool isWorthKeeping = !path.startsWith(u'/') && !m_paths.isSecret(change.path);
        if (!isWorthKeeping || adopted.contains(path) || (change.before.exists() && !isLeftOut))
            continue;
        m_adopted.append(path);
        lacksOne = lacksOne || change.before.exists();
    }
    return lacksOne;
}

Result<> Checkpointer::pause()
{
    return m_begun.isEmpty() || m_running.use_count() > 1 ? Result<>() : take(Checkpoint::Moment::After);
}

ScanExtras Checkpointer::extrasToBegin()
{
    m_ignored.clear();
    m_leftOut.clear();
    return {.known = m_adopted, .leftOut = [this](const FileInfo &entry, Omission why) {
                if (why == Omission::Ignored)
                    m_ignored.insert(relativeTo(m_files.folder(), entry.path));
                if (why == Omission::Ignored || why == Omission::Secret)
                    m_leftOut.append(entry);
            }};
}

/// A file that a move or a change of the rules brings into view is not new, so a rewind must not delete it.
ScanExtras Checkpointer::extrasToEnd() const
{
    QSet<QByteArray> identities;
    for (const FileInfo &entry : m_leftOut) {
        if (entry.size > 0)
            identities.insert(identityOf(entry));
    }
    return {.stillIgnored = m_ignored, .known = m_adopted, .passesOver = [identities](const FileInfo &file) {
                return identities.contains(identityOf(file));
            }};
}

/// Ignored files count only when they are gone, since logs and caches change all the time.
QStringList Checkpointer::lostFiles() const
{
    QStringList paths;
    for (const FileInfo &entry : m_leftOut)
        paths.append(entry.path);
    const QList<Result<FileInfo>> states = m_files.statEach(paths).value_or(QList<Result<FileInfo>>());
    QStringList lost;
    for (qsizetype at = 0; at < states.size(); ++at) {
        const FileInfo &before = m_leftOut[at];
        const FileInfo now = states[at].value_or(before);
        const QString path = relativeTo(m_files.folder(), before.path);
        if (now.type != before.type || (now.stamp != before.stamp && !m_ignored.contains(path)))
            lost.append(path);
    }
    return lost;
}

Result<> Checkpointer::take(Checkpoint::Moment moment)
{
    const bool begins = moment == Checkpoint::Moment::Before;
    const ScanExtras extras = begins ? extrasToBegin() : extrasToEnd();
    // What was done before a stop must still be undoable.
    const Result<SnapshotId> snapshot = store().and_then(
        [&](CheckpointStore *opened) { return opened->take(m_begun, extras, begins ? m_stop : std::stop_token()); });
    m_begun = begins ? snapshot.value_or(QString()) : QString();
    if (!snapshot && m_stop.stop_requested())
        return begins ? failure(snapshot.error()) : Result<>();
    if (!snapshot && begins && m_insists) {
        return failure(snapshot.error().kind,
                       Tr::tr("Nothing was changed, because no checkpoint could be taken to undo it with. %1")
                           .arg(snapshot.error().message));
    }
    m_failed = !snapshot;
    return m_log.record(Checkpoint{.moment = moment,
                                   .snapshot = snapshot.value_or(QString()),
                                   .failure = snapshot ? QString() : snapshot.error().message,
                                   .lost = begins ? QStringList() : lostFiles()});
}

} // namespace gatehouse
