#include "services/store/Schema.h"

#include "models/Tr.h"
#include "services/store/Database.h"
#include "services/store/StoreLock.h"

namespace gatehouse {
namespace {

/// Entry N takes a store from format N to N + 1. Released entries never change.
const QList<QStringList> &migrations()
{
    static const QList<QStringList> steps{{
        R"(CREATE TABLE threads (
            id TEXT PRIMARY KEY, folder TEXT NOT NULL, title TEXT, model TEXT,
            created INTEGER NOT NULL, updated INTEGER NOT NULL,
            input_tokens INTEGER NOT NULL, cached_input_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL,
            awaits_person INTEGER NOT NULL, goal_met INTEGER NOT NULL,
            profile TEXT NOT NULL, sandbox TEXT, sandbox_provider TEXT, sandbox_folder TEXT,
            agent TEXT, effort TEXT))",
        R"(CREATE TABLE events (
            thread TEXT NOT NULL REFERENCES threads ON DELETE CASCADE, sequence INTEGER NOT NULL,
            type TEXT NOT NULL, body BLOB NOT NULL, PRIMARY KEY (thread, sequence)))",
        "CREATE INDEX prompts ON events (thread) WHERE type = 'user_message'",
        "CREATE INDEX goals ON events (thread, sequence) WHERE type = 'goal'",
        "CREATE INDEX modes ON events (thread, sequence) WHERE type = 'mode_changed'",
        "CREATE INDEX rewinds ON events (thread, sequence) WHERE type = 'rewound'",
        R"(CREATE TABLE blobs (
            thread TEXT NOT NULL REFERENCES threads ON DELETE CASCADE, digest TEXT NOT NULL,
            bytes BLOB NOT NULL, PRIMARY KEY (thread, digest)))",
        "CREATE TABLE encodings (path TEXT PRIMARY KEY, encoding TEXT NOT NULL)",
        "CREATE INDEX decisions ON events (type) WHERE type = 'action_decided'",
        "CREATE TABLE user_acts (id INTEGER PRIMARY KEY AUTOINCREMENT, body BLOB NOT NULL, action BLOB)",
        R"(CREATE TABLE rules (
            id INTEGER PRIMARY KEY AUTOINCREMENT, stance TEXT NOT NULL, kind TEXT NOT NULL, pattern TEXT NOT NULL,
            folder TEXT NOT NULL, place TEXT NOT NULL, project TEXT NOT NULL, thread TEXT NOT NULL,
            UNIQUE (stance, kind, pattern, folder, place, project, thread)))",
        // Not a foreign key, as a thread may have a rule before its first message stores it.
        "CREATE TRIGGER thread_rules AFTER DELETE ON threads BEGIN DELETE FROM rules WHERE thread = old.id; END",
    }};
    return steps;
}

Result<int> readableVersion(Database &database, const QString &file)
{
    const Result<Database::Rows> rows = database.query("PRAGMA user_version");
    if (!rows)
        return failure(rows.error());
    const int version = rows->value(0).value(0).toInt();
    if (version < 0 || version > storeFormatVersion()) {
        return failure(
            Error::Invalid,
            Tr::tr("Your threads in %1 were saved by a newer Gatehouse (format %2; this one reads up to %3). "
                   "They have been left as they are. Please update Gatehouse to open them.")
                .arg(file, QString::number(version), QString::number(storeFormatVersion())));
    }
    return version;
}

Result<> migrateFrom(Database &database, int version)
{
    for (const QStringList &step : migrations().sliced(version)) {
        for (const QString &statement : step) {
            if (const Result<> done = database.run(statement); !done)
                return done;
        }
    }
    return database.run("PRAGMA user_version = " + QString::number(storeFormatVersion()));
}

} // namespace

int storeFormatVersion()
{
    return static_cast<int>(migrations().size());
}

Result<> upgradeSchema(Database &database, const QString &file)
{
    if (readableVersion(database, file) == storeFormatVersion())
        return {};

    // Switching to WAL fails, where other statements would wait, if two first runs start together.
    const Result<StoreLock> lock = StoreLock::onSchema();
    if (!lock)
        return failure(lock.error());
    return readableVersion(database, file).and_then([&](int version) {
        return database.run("PRAGMA journal_mode = WAL").and_then([&] {
            return database.transaction([&] { return migrateFrom(database, version); });
        });
    });
}

} // namespace gatehouse
