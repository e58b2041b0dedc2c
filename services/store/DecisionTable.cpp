#include "services/store/DecisionTable.h"

#include "models/Overloaded.h"
#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/store/Database.h"
#include "services/store/EventJson.h"
#include "services/store/ThreadStore.h"

#include <QSaveFile>

namespace gatehouse {
namespace {

constexpr int MostUserActs = 1000;

constexpr const char *DecisionQuery = R"(
    SELECT body, thread, title, folder, act FROM (
        SELECT CAST(body AS TEXT) AS body, thread, title, coalesce(nullif(sandbox_folder, ''), folder) AS folder,
               0 AS act, events.rowid AS position
        FROM events JOIN threads ON id = thread WHERE type = 'action_decided'
        UNION ALL SELECT CAST(body AS TEXT), '', '', '', id, id FROM user_acts)
    WHERE (? = '' OR thread = ?) AND (? < 0 OR json_extract(body, '$.approved') = ?)
    ORDER BY json_extract(body, '$.time') DESC, position DESC LIMIT ?)";

/// What it is, without the content of files.
Json actionSummary(const Action &action)
{
    const auto text = [](const QString &value) { return redactSecrets(value); };
    const auto ofChanges = [&](const ChangeSet &changes) {
        QStringList paths;
        for (const FileChange &file : changes.files)
            paths.append(text(file.path));
        return Json{{"type", "changes"}, {"paths", paths}};
    };
    return std::visit(
        Overloaded{ofChanges,
                   [&](const Command &run) {
                       return Json{{"type", "command"}, {"command", text(run.text)}, {"folder", run.folder}};
                   },
                   [&](const SecretRead &read) { return Json{{"type", "secret_read"}, {"path", text(read.path)}}; },
                   [&](const WebRequest &request) { return Json{{"type", "web_request"}, {"url", text(request.url)}}; },
                   [&](const WebSearch &search) { return Json{{"type", "web_search"}, {"query", text(search.query)}}; },
                   [&](const McpCall &call) {
                       return Json{{"type", "mcp_call"},
                                   {"server", call.server},
                                   {"name", text(call.name)},
                                   {"arguments", text(call.arguments)}};
                   },
                   [&](const Delegation &task) { return Json{{"type", "delegation"}, {"brief", text(task.brief)}}; }},
        action.effect());
}

Json decisionToJson(DecisionRecord record, const std::optional<Action> &action)
{
    record.decision.reason = redactSecrets(record.decision.reason);
    Json line = eventToJson({.agent = record.agent, .time = record.time, .payload = record.decision});
    for (const char *key : {"type", "sequence", "turn", "origin"})
        line.erase(key);
    line["thread_id"] = record.thread.isEmpty() ? Json() : Json(record.thread);
    line["action"] = action ? actionSummary(*action) : Json();
    return line;
}

} // namespace

std::optional<Action> actionBehind(ThreadStore &store, const DecisionRecord &record)
{
    if (record.userAct == 0) {
        const Result<Action> action = store.action(record.thread, record.decision.digest);
        return action ? std::optional(*action) : std::nullopt;
    }
    const auto rows = store.database().query("SELECT action FROM user_acts WHERE id = ?", {record.userAct});
    return Action::deserialize(rows.value_or(Database::Rows()).value(0).value(0).toByteArray());
}

Result<QList<DecisionRecord>> listDecisions(ThreadStore &store, const DecisionFilter &filter)
{
    const QString thread = filter.thread.isNull() ? QString("") : filter.thread;
    const int outcome = filter.approved ? static_cast<int>(*filter.approved) : -1;
    const Result<Database::Rows> rows =
        store.database().query(DecisionQuery, {thread, thread, outcome, outcome, filter.limit});
    if (!rows)
        return failure(rows.error());
    QList<DecisionRecord> records;
    for (const QVariantList &row : *rows) {
        const Result<Event> event = eventFromJson(parseJson(row[0].toByteArray()));
        if (!event)
            return failure(event.error());
        if (const auto *decided = event->as<ActionDecided>())
            records.append({row[1].toString(), row[2].toString(), row[3].toString(), event->agent, event->time,
                            *decided, row[4].toLongLong()});
    }
    return records;
}

Result<> storeUserAct(ThreadStore &store, const ActionDecided &decision, const std::optional<Action> &action)
{
    const QByteArray body = dumpJson(eventToJson({.time = QDateTime::currentDateTimeUtc(), .payload = decision}));
    Database &database = store.database();
    return database.transaction([&] {
        return database
            .run("INSERT INTO user_acts VALUES (NULL, ?, ?)",
                 {body, action ? QVariant(action->serialize()) : QVariant()})
            .and_then([&] {
                return database.run("DELETE FROM user_acts WHERE id <= last_insert_rowid() - ?", {MostUserActs});
            });
    });
}

Result<qsizetype> exportDecisions(ThreadStore &store, const DecisionFilter &filter, const QString &path)
{
    QSaveFile file(path);
    const auto cannotWrite = [&] {
        return failure(Error::Io, Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()));
    };
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite();
    const Result<QList<DecisionRecord>> records = listDecisions(store, filter);
    if (!records)
        return failure(records.error());
    for (const DecisionRecord &record : *records)
        file.write(dumpJson(decisionToJson(record, actionBehind(store, record))) + '\n');
    if (!file.commit())
        return cannotWrite();
    return records->size();
}

} // namespace gatehouse
