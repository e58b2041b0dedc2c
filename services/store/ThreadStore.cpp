#include "services/store/ThreadStore.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/store/Database.h"
#include "services/store/EventJson.h"
#include "services/store/Schema.h"
#include "services/store/StoreLock.h"

#include <QFile>

#include <fcntl.h>
#include <limits>
#include <ranges>
#include <sys/stat.h>

namespace gatehouse {
namespace {

constexpr int PageEvents = 300;
constexpr int RecentFolders = 20;
constexpr int RecentPrompts = 200;
constexpr qint64 EndOfLog = std::numeric_limits<qint64>::max();

QString selectThreads(const char *condition)
{
    return QString("SELECT id, folder, title, model, created, updated, input_tokens, cached_input_tokens, "
                   "output_tokens, awaits_person, goal_met, profile, sandbox, sandbox_provider, sandbox_folder, "
                   "agent, effort FROM threads WHERE ") +
           condition;
}

QList<ThreadInfo> toThreads(const Database::Rows &rows)
{
    QList<ThreadInfo> threads;
    for (const QVariantList &row : rows) {
        threads.append({.id = row[0].toString(),
                        .folder = row[1].toString(),
                        .title = row[2].toString(),
                        .model = row[3].toString(),
                        .created = QDateTime::fromMSecsSinceEpoch(row[4].toLongLong(), Qt::UTC),
                        .updated = QDateTime::fromMSecsSinceEpoch(row[5].toLongLong(), Qt::UTC),
                        .usage = {row[6].toLongLong(), row[7].toLongLong(), row[8].toLongLong()},
                        .awaitsPerson = row[9].toBool(),
                        .goalMet = row[10].toBool(),
                        .stored = true,
                        // A name that this release does not know must not grant more than it stood for.
                        .profile = profileNamed(row[11].toString()).value_or(Profile::ReadOnly),
                        .sandbox = {row[12].toString(), row[13].toString(), row[14].toString()},
                        .agent = row[15].toString(),
                        .effort = row[16].toString()});
    }
    return threads;
}

QStringList toTexts(const Database::Rows &rows)
{
    QStringList texts;
    for (const QVariantList &row : rows)
        texts.append(row[0].toString());
    return texts;
}

Result<QList<Event>> toEvents(const Result<Database::Rows> &rows, const QString &id)
{
    if (!rows)
        return failure(rows.error());

    QList<Event> events;
    events.reserve(rows->size());
    for (const QVariantList &row : *rows) {
        Result<Event> event = eventFromJson(parseJson(row[1].toByteArray()));
        if (!event) {
            return failure(Error::Invalid, Tr::tr("Entry %1 of the thread %2 cannot be read: %3")
                                               .arg(row[0].toString(), id, event.error().message));
        }
        events.append(std::move(*event));
    }
    return events;
}

/// Goes back through the log, and jumps over what each rewind on the way took out. So a rewind that was itself
/// rewound takes out nothing.
void markRewound(QList<Event> &events, const QList<Event> &rewinds)
{
    qint64 reached = EndOfLog;
    for (const Event &event : rewinds | std::views::reverse) {
        const auto *rewind = event.as<Rewound>();
        if (rewind == nullptr || !rewind->conversation || event.sequence >= reached)
            continue;
        reached = rewind->to;
        for (Event &earlier : events)
            earlier.rewound = earlier.rewound || (earlier.sequence >= reached && earlier.sequence < event.sequence);
    }
}

Result<QList<Event>> eventsBetween(Database &database, const QString &id, qint64 after, qint64 before, int limit = -1)
{
    const QString sql = "SELECT sequence, body FROM events WHERE thread = ? AND sequence > ? AND sequence < ? ORDER BY "
                        "sequence LIMIT ?";
    const QString ofRewinds =
        "SELECT sequence, body FROM events INDEXED BY rewinds WHERE thread = ? AND type = 'rewound' ORDER BY sequence";
    return toEvents(database.query(sql, {id, after, before, limit}), id).and_then([&](QList<Event> events) {
        return toEvents(database.query(ofRewinds, {id}), id).map([&events](const QList<Event> &rewinds) {
            markRewound(events, rewinds);
            return std::move(events);
        });
    });
}

Result<> insertAll(Database &database, const ThreadInfo &thread, const QList<Event> &events,
                   const QList<Action> &actions)
{
    // A title is left alone once there is one, as the user may have changed it from elsewhere.
    Result<> done = database.run(
        "INSERT INTO threads VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (id) DO UPDATE SET "
        "title = coalesce(nullif(title, ''), excluded.title), "
        "model = excluded.model, updated = excluded.updated, input_tokens = excluded.input_tokens, "
        "cached_input_tokens = excluded.cached_input_tokens, output_tokens = excluded.output_tokens, "
        "awaits_person = excluded.awaits_person, goal_met = excluded.goal_met, "
        "sandbox = excluded.sandbox, sandbox_provider = excluded.sandbox_provider, "
        "sandbox_folder = excluded.sandbox_folder, agent = excluded.agent, effort = excluded.effort",
        {thread.id, thread.folder, thread.title, thread.model, thread.created.toMSecsSinceEpoch(),
         thread.updated.toMSecsSinceEpoch(), thread.usage.input, thread.usage.cachedInput, thread.usage.output,
         thread.awaitsPerson, thread.goalMet, traitsOf(thread.profile).name, thread.sandbox.name,
         thread.sandbox.provider, thread.sandbox.folder, thread.agent, thread.effort});
    for (const Action &action : actions) {
        if (done)
            done = database.run("INSERT OR IGNORE INTO blobs VALUES (?, ?, ?)",
                                {thread.id, action.digest(), action.serialize()});
    }
    for (const Event &event : events) {
        const Json body = eventToJson(event);
        if (done)
            done = database.run("INSERT INTO events VALUES (?, ?, ?, ?)",
                                {thread.id, event.sequence, textOf(body, "type"), dumpJson(body)});
    }
    return done;
}

template <typename Kind>
bool includes(const QList<Event> &events)
{
    return std::ranges::any_of(events, [](const Event &event) { return event.as<Kind>() != nullptr; });
}

} // namespace

Result<ThreadStore> ThreadStore::open()
{
    if (const Result<> made = makePrivateFolder(dataFolder()); !made)
        return failure(made.error());
    // SQLite would create it readable by all; its other files copy this one's mode. Opening and closing it instead
    // would drop the locks of this process's other connections.
    ::mknod(QFile::encodeName(file()).constData(), S_IFREG | S_IRUSR | S_IWUSR, 0);

    Result<std::unique_ptr<Database>> opened = Database::open(file());
    if (!opened)
        return failure(opened.error());
    Database &database = **opened;
    return upgradeSchema(database, file())
        .and_then([&] { return database.run("PRAGMA foreign_keys = ON"); })
        .and_then([&] { return database.run("PRAGMA secure_delete = ON"); })
        .and_then([&] { return database.run("PRAGMA synchronous = NORMAL"); })
        .map([&] { return ThreadStore(std::move(*opened)); });
}

QString ThreadStore::file()
{
    return dataFolder() + "/threads.db";
}

ThreadStore::ThreadStore(std::unique_ptr<Database> database) : m_database(std::move(database)) {}
ThreadStore::ThreadStore(ThreadStore &&other) noexcept = default;
ThreadStore &ThreadStore::operator=(ThreadStore &&other) noexcept = default;
ThreadStore::~ThreadStore() = default;

Result<QList<ThreadInfo>> ThreadStore::list(const ThreadFilter &filter) const
{
    return m_database
        ->query(selectThreads("? OR folder = ? ORDER BY updated DESC, rowid DESC LIMIT ?"),
                {filter.folder.isEmpty(), filter.folder, filter.limit})
        .map(toThreads);
}

Result<ThreadInfo> ThreadStore::find(const QString &id) const
{
    const Result<QList<ThreadInfo>> found =
        m_database->query(selectThreads("id >= ? AND id < ? LIMIT 2"), {id, QString(id + '~')}).map(toThreads);
    if (!found)
        return failure(found.error());
    if (found->isEmpty() || id.isEmpty())
        return failure(Error::NotFound,
                       Tr::tr("No thread has the ID “%1”. “gatehouse threads list” shows them.").arg(id));
    if (found->size() > 1)
        return failure(Error::Invalid,
                       Tr::tr("Several threads have an ID that starts with “%1”. Give more of it.").arg(id));
    return found->first();
}

Result<> ThreadStore::rename(const QString &id, const QString &title)
{
    if (title.simplified().isEmpty())
        return failure(Error::Invalid, Tr::tr("A thread's title cannot be empty."));
    return m_database->run("UPDATE threads SET title = ? WHERE id = ?", {title.simplified(), id});
}

Result<> ThreadStore::remove(const QString &id)
{
    const Result<StoreLock> lock = StoreLock::onThread(id);
    if (!lock)
        return failure(lock.error());
    return m_database->run("DELETE FROM threads WHERE id = ?", {id}).map([this] { checkpoint(); });
}

Result<QList<Event>> ThreadStore::eventsAfter(const QString &id, qint64 sequence, int limit) const
{
    return eventsBetween(*m_database, id, sequence, EndOfLog, limit);
}

Result<QList<Event>> ThreadStore::billedEvents(const QString &id) const
{
    const QString sql = "SELECT sequence, body FROM events WHERE thread = ? AND "
                        "type IN ('assistant_message', 'classified', 'compacted', 'goal') ORDER BY sequence";
    return toEvents(m_database->query(sql, {id}), id);
}

Result<EventPage> ThreadStore::pageBefore(const QString &id, qint64 sequence) const
{
    const qint64 end = sequence > 0 ? sequence : EndOfLog;
    const Result<Database::Rows> start = m_database->query(
        "SELECT sequence FROM events WHERE thread = ? AND type IN ('user_message', 'assistant_message') AND "
        "json_extract(CAST(body AS TEXT), '$.agent') = '' AND "
        "sequence <= (SELECT max(sequence) FROM events WHERE thread = ? AND sequence < ?) - ? "
        "ORDER BY sequence DESC LIMIT 1",
        {id, id, end, PageEvents});
    if (!start)
        return failure(start.error());
    const qint64 first = start->isEmpty() ? 1 : start->first().first().toLongLong();
    return eventsBetween(*m_database, id, first - 1, end).map([first](QList<Event> events) {
        return EventPage{.events = std::move(events), .hasEarlier = first > 1};
    });
}

Result<GoalState> ThreadStore::goalAt(const QString &id, qint64 sequence) const
{
    const QString sql = "SELECT sequence, body FROM events INDEXED BY goals "
                        "WHERE thread = ? AND type = 'goal' AND sequence <= ? ORDER BY sequence";
    return toEvents(m_database->query(sql, {id, sequence}), id).map([](const QList<Event> &events) {
        GoalState goal;
        for (const Event &event : events) {
            if (const auto *change = event.as<GoalEvent>())
                goal.apply(*change);
        }
        return goal;
    });
}

Result<ModeChanged> ThreadStore::lastMode(const QString &id) const
{
    const QString sql =
        "SELECT sequence, body FROM events WHERE thread = ? AND type = 'mode_changed' ORDER BY sequence DESC LIMIT 1";
    return toEvents(m_database->query(sql, {id}), id).map([](const QList<Event> &events) {
        const ModeChanged *last = events.isEmpty() ? nullptr : events.first().as<ModeChanged>();
        return last ? *last : ModeChanged();
    });
}

Result<Action> ThreadStore::action(const QString &id, const Digest &digest) const
{
    const Result<Database::Rows> rows =
        m_database->query("SELECT bytes FROM blobs WHERE thread = ? AND digest = ?", {id, digest});
    if (!rows)
        return failure(rows.error());
    std::optional<Action> stored = Action::deserialize(rows->value(0).value(0).toByteArray());
    if (!stored || stored->digest() != digest)
        return failure(Error::NotFound, Tr::tr("That action is missing from the thread store, or damaged."));
    return std::move(*stored);
}

Result<> ThreadStore::append(const ThreadInfo &thread, const QList<Event> &events, const QList<Action> &actions)
{
    // The start of an action must outlast a power cut, or it could run twice. Other events are not worth a sync each.
    const bool mustSync = includes<ActionStarted>(events);
    Result<> done = mustSync ? m_database->run("PRAGMA synchronous = FULL") : Result<>();
    if (done)
        done = m_database->transaction([&] { return insertAll(*m_database, thread, events, actions); });
    if (mustSync)
        std::ignore = m_database->run("PRAGMA synchronous = NORMAL"); // staying at FULL is only slower
    if (done && includes<UserMessage>(events))
        checkpoint();
    return done;
}

Result<> ThreadStore::copyInto(const ThreadInfo &fork, const QString &original, const QList<Event> &events)
{
    return m_database->transaction([&] {
        Result<> done = insertAll(*m_database, fork, events, {});
        for (const Event &event : events) {
            if (const auto *proposed = event.as<ActionProposed>(); done && proposed != nullptr)
                done = m_database->run(
                    "INSERT OR IGNORE INTO blobs SELECT ?, digest, bytes FROM blobs WHERE thread = ? AND digest = ?",
                    {fork.id, original, proposed->digest});
        }
        return done;
    });
}

void ThreadStore::checkpoint()
{
    // If this fails, the data is still in the write-ahead log, and the next one moves it.
    std::ignore = m_database->run("PRAGMA wal_checkpoint(TRUNCATE)");
}

Result<QStringList> ThreadStore::recentFolders() const
{
    return m_database
        ->query("SELECT folder FROM threads GROUP BY folder ORDER BY max(updated) DESC LIMIT ?", {RecentFolders})
        .map(toTexts);
}

Result<QStringList> ThreadStore::recentPrompts(const QString &folder) const
{
    return m_database
        ->query("SELECT body FROM events INDEXED BY prompts JOIN threads ON thread = id "
                "WHERE type = 'user_message' AND folder = ? ORDER BY events.rowid DESC LIMIT ?",
                {folder, RecentPrompts})
        .map([](const Database::Rows &rows) {
            QStringList prompts;
            for (const QVariantList &row : rows)
                prompts.append(textOf(parseJson(row[0].toByteArray()), "text"));
            prompts.removeDuplicates();
            return prompts;
        });
}

Result<EncodingChoices> ThreadStore::encodings() const
{
    return m_database->query("SELECT path, encoding FROM encodings").map([](const Database::Rows &rows) {
        EncodingChoices choices;
        for (const QVariantList &row : rows)
            choices.insert(row[0].toString(), row[1].toByteArray());
        return choices;
    });
}

Result<> ThreadStore::chooseEncoding(const QString &path, const QByteArray &encoding)
{
    return m_database->run("INSERT OR REPLACE INTO encodings VALUES (?, ?)", {path, QString::fromLatin1(encoding)});
}

} // namespace gatehouse
