#pragma once

#include "models/Event.h"
#include "models/ThreadInfo.h"
#include "models/goal/GoalState.h"
#include "services/text/EncodingChoices.h"

namespace gatehouse {

class Database;

struct ThreadFilter {
    QString folder; ///< Empty for every project.
    int limit = -1;
};

/// Threads and their logs, in SQLite. Blocking; each object is one connection, for the thread that opened it.
class ThreadStore {
public:
    /// Opens or creates the user's store. One that a newer release wrote is refused and left as it is.
    static Result<ThreadStore> open();
    static QString file();

    ThreadStore(ThreadStore &&other) noexcept;
    ThreadStore &operator=(ThreadStore &&other) noexcept;
    Q_DISABLE_COPY(ThreadStore)
    ~ThreadStore();

    /// Most recently updated first.
    Result<QList<ThreadInfo>> list(const ThreadFilter &filter = {}) const;
    /// Takes an id, or a start of one that no other thread shares.
    Result<ThreadInfo> find(const QString &id) const;
    Result<> rename(const QString &id, const QString &title);
    /// Error::Conflict while the thread is running, here or in another process.
    Result<> remove(const QString &id);

    /// The log from the event after `sequence` to its end, or at most `limit` events of that.
    Result<QList<Event>> eventsAfter(const QString &id, qint64 sequence = 0, int limit = -1) const;
    /// The events that may have cost tokens, none marked as rewound.
    Result<QList<Event>> billedEvents(const QString &id) const;
    /// The page that ends just before `sequence`; the last page if that is 0.
    Result<EventPage> pageBefore(const QString &id, qint64 sequence = 0) const;
    /// The fold over the whole log's goal events, up to the event `sequence`.
    Result<GoalState> goalAt(const QString &id, qint64 sequence) const;
    /// The mode that the thread was left in.
    Result<ModeChanged> lastMode(const QString &id) const;
    Result<Action> action(const QString &id, const Digest &digest) const;

    /// Appends events and the actions that they name, all or none, and stores `thread` as their summary.
    Result<> append(const ThreadInfo &thread, const QList<Event> &events, const QList<Action> &actions = {});

    /// Stores a new thread that starts with these events, whose actions another thread holds.
    Result<> copyInto(const ThreadInfo &fork, const QString &original, const QList<Event> &events);

    /// The folders that have threads, most recently used first.
    Result<QStringList> recentFolders() const;
    /// What the user typed in that folder's threads, newest first.
    Result<QStringList> recentPrompts(const QString &folder) const;

    Result<EncodingChoices> encodings() const;
    Result<> chooseEncoding(const QString &path, const QByteArray &encoding);

    /// For the tables and queries that have files of their own in this folder.
    Database &database() { return *m_database; }

private:
    explicit ThreadStore(std::unique_ptr<Database> database);
    /// Moves everything into the main file, where no damage to the write-ahead log can reach it.
    void checkpoint();

    std::unique_ptr<Database> m_database;
};

/// Opens the store and hands it to `use`, which returns a Result. For one-off jobs, typically inBackground().
template <typename Use>
auto withStore(Use use) -> decltype(use(std::declval<ThreadStore &>()))
{
    Result<ThreadStore> store = ThreadStore::open();
    if (!store)
        return failure(store.error());
    return use(*store);
}

} // namespace gatehouse
