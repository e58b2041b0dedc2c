#include "models/Action.h"

#include <QCborArray>
#include <QCborMap>
#include <QUrl>

namespace gatehouse {
namespace {

// Stored actions outlive releases: these names, and the order of the enumerations, are part of the store's format.
QCborMap toCbor(const FileState &state)
{
    return {{"type", static_cast<int>(state.type)},
            {"bytes", state.bytes},
            {"mode", qint64{state.mode}},
            {"size", state.size},
            {"stamp", state.stamp}};
}

QCborMap toCbor(const ChangeSet &changes)
{
    QCborArray files;
    for (const FileChange &file : changes.files) {
        files.append(QCborMap{{"path", file.path},
                              {"before", toCbor(file.before)},
                              {"after", toCbor(file.after)},
                              {"encoding", file.encoding}});
    }
    return {{"kind", "changes"}, {"files", files}};
}

QCborMap toCbor(const Command &command)
{
    QCborMap map{
        {"kind", "command"}, {"text", command.text}, {"folder", command.folder}, {"timeout", command.timeoutSeconds}};
    if (command.contained)
        map.insert(QLatin1String("contained"), true);
    if (command.background)
        map.insert(QLatin1String("background"), true);
    return map;
}

QCborMap toCbor(const SecretRead &read)
{
    return {{"kind", "secret_read"}, {"path", read.path}};
}

QCborMap toCbor(const WebRequest &request)
{
    return {{"kind", "web_request"},
            {"url", request.url},
            {"redirected_from", request.redirectedFrom},
            {"may_be_private", request.mayBePrivate}};
}

QCborMap toCbor(const WebSearch &search)
{
    return {{"kind", "web_search"}, {"query", search.query}, {"service", search.service}};
}

QCborMap toCbor(const Delegation &delegation)
{
    return {{"kind", "delegation"}, {"type", delegation.type}, {"brief", delegation.brief}};
}

QCborMap toCbor(const McpCall &call)
{
    return {{"kind", "mcp_call"},
            {"request", static_cast<int>(call.kind)},
            {"server", call.server},
            {"name", call.name},
            {"arguments", call.arguments},
            {"definition", call.definition},
            {"description", call.description},
            {"claims_read_only", call.claimsReadOnly}};
}

FileState fileStateFrom(const QCborValue &value)
{
    return {.type = static_cast<FileState::Type>(value["type"].toInteger()),
            .bytes = value["bytes"].toByteArray(),
            .mode = static_cast<quint32>(value["mode"].toInteger()),
            .size = value["size"].toInteger(),
            .stamp = value["stamp"].toByteArray()};
}

ChangeSet changeSetFrom(const QCborValue &value)
{
    ChangeSet changes;
    for (const QCborValue file : value["files"].toArray()) {
        changes.files.append({.path = file["path"].toString(),
                              .before = fileStateFrom(file["before"]),
                              .after = fileStateFrom(file["after"]),
                              .encoding = file["encoding"].toByteArray()});
    }
    return changes;
}

QString hostIn(const QString &address)
{
    const QString host = QUrl(address).host(QUrl::FullyEncoded);
    return host.endsWith('.') ? host.chopped(1) : host;
}

} // namespace

QString WebRequest::host() const
{
    return hostIn(url);
}

QString WebSearch::host() const
{
    return hostIn(service);
}

Action::Action(Effect effect)
    : m_effect(std::make_shared<const Effect>(std::move(effect))), m_digest(digestOf(serialize()))
{
}

QByteArray Action::serialize() const
{
    return std::visit([](const auto &effect) { return toCbor(effect).toCborValue().toCbor(); }, *m_effect);
}

std::optional<Action> Action::deserialize(const QByteArray &bytes)
{
    QCborParserError parsing;
    const QCborValue value = QCborValue::fromCbor(bytes, &parsing);
    if (parsing.error != QCborError::NoError)
        return std::nullopt;

    const QString kind = value["kind"].toString();
    if (kind == "changes")
        return Action(changeSetFrom(value));
    if (kind == "secret_read")
        return Action(SecretRead{value["path"].toString()});
    if (kind == "web_request") {
        return Action(
            WebRequest{value["url"].toString(), value["redirected_from"].toString(), value["may_be_private"].toBool()});
    }
    if (kind == "web_search")
        return Action(WebSearch{value["query"].toString(), value["service"].toString()});
    if (kind == "delegation")
        return Action(Delegation{value["type"].toString(), value["brief"].toString()});
    if (kind == "command") {
        return Action(Command{.text = value["text"].toString(),
                              .folder = value["folder"].toString(),
                              .timeoutSeconds = static_cast<int>(value["timeout"].toInteger()),
                              .contained = value["contained"].toBool(),
                              .background = value["background"].toBool()});
    }
    if (kind == "mcp_call") {
        return Action(McpCall{.kind = static_cast<McpCall::Kind>(value["request"].toInteger()),
                              .server = value["server"].toString(),
                              .name = value["name"].toString(),
                              .arguments = value["arguments"].toString(),
                              .definition = value["definition"].toString(),
                              .description = value["description"].toString(),
                              .claimsReadOnly = value["claims_read_only"].toBool()});
    }
    return std::nullopt;
}

} // namespace gatehouse
