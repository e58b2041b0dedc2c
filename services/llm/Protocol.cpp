#include "services/llm/Protocol.h"

#include "models/Tr.h"
#include "services/base/Json.h"

#include <QCryptographicHash>

namespace gatehouse {

std::optional<QStringList> Protocol::readModels(const Json &answer) const
{
    // Together answers with the bare list, and an empty Ollama with null.
    const Json &list = answer.is_array() ? answer : memberOf(answer, "data");
    if (!list.is_array() && textOf(answer, "object") != "list")
        return std::nullopt;
    QStringList names;
    for (const Json &model : list)
        names.append(textOf(model, "id"));
    return names;
}

HttpHeaders Protocol::headers(const QByteArray &key) const
{
    return key.isEmpty() ? HttpHeaders() : HttpHeaders{{"Authorization", "Bearer " + key}};
}

Json Protocol::placeParameters(const Json &parameters) const
{
    return parameters;
}

Result<const Protocol *> findProtocol(const QString &name)
{
    static const QMap<QString, const Protocol *> protocols{
        {"anthropic", &anthropicMessages()},
        {"azure", &azureChat()},
        {"azure-responses", &azureResponses()},
        {"gemini", &geminiContents()},
        {"ollama", &ollamaChat()},
        {"openai", &openAiChat()},
        {"openai-responses", &openAiResponses()},
    };
    if (const Protocol *protocol = protocols.value(name))
        return protocol;
    return failure(Error::Invalid,
                   Tr::tr("There is no protocol \"%1\". Use one of: %2.").arg(name, protocols.keys().join(", ")));
}

QUrl withPath(QUrl base, const QString &path)
{
    base.setPath(base.path() + path);
    return base;
}

QUrl withQueryItem(QUrl url, const QString &item)
{
    url.setQuery(url.hasQuery() ? QString(url.query() + '&' + item) : item);
    return url;
}

QUrl serverRoot(QUrl base)
{
    if (base.path().endsWith("/v1"))
        base.setPath(base.path().chopped(3));
    return base;
}

QUrl openAiRoot(const QUrl &base)
{
    return base.path().isEmpty() ? withPath(base, "/v1") : base;
}

QByteArray argumentsObject(const ToolCall &call)
{
    // The parser lets a byte order mark and a NUL pass, but a server's would not.
    const QByteArray text = call.arguments.toUtf8().trimmed();
    return text.startsWith('{') && !text.contains('\0') && parseJson(text).is_object() ? text : QByteArray("{}");
}

QString substituteId(const QString &id)
{
    // Nine letters and digits is what the strictest server, Mistral's, demands.
    const QByteArray hash = QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256).toBase64();
    return QString::fromLatin1(hash).remove('+').remove('/').left(9);
}

qint64 tokenCountOf(const Json &object, std::string_view key, qint64 fallback)
{
    static constexpr qint64 MostTokens = 1'000'000'000;
    const qint64 count = integerOf(object, key, fallback);
    return count >= 0 && count <= MostTokens ? count : fallback;
}

QString pictureDataUrl(const Message &message)
{
    return "data:" + message.mediaType + ";base64," + message.picture;
}

Json keptFor(const Message &message, const QString &provider)
{
    const Reasoning &reasoning = message.reasoning;
    return reasoning.provider == provider && !reasoning.opaque.isEmpty() ? parseJson(reasoning.opaque.toUtf8())
                                                                         : Json();
}

void writeChatConversation(QByteArray &body, const ModelRequest &request, const QList<WireMessage> &messages)
{
    QByteArrayList tools;
    for (const ToolSpec &tool : request.tools) {
        tools.append(R"({"type":"function","function":{"name":)" + dumpJson(tool.name) + R"(,"description":)" +
                     dumpJson(tool.description) + R"(,"parameters":)" + tool.parameters + "}}");
    }
    if (!tools.isEmpty())
        body += R"(,"tools":[)" + tools.join(',') + ']';

    body += R"(,"messages":[)";
    if (!request.system.isEmpty())
        body += dumpJson({{"role", "system"}, {"content", request.system}});
    for (const WireMessage &message : messages)
        body.append(body.endsWith('[') ? "" : ",").append(message.json);
    body += ']';
}

void mergeParameters(Json &parameters, const Json &over)
{
    if (!parameters.is_object() || !over.is_object()) {
        parameters = over;
        return;
    }
    for (const auto &member : over.items())
        mergeParameters(parameters[member.key()], member.value());
}

} // namespace gatehouse
