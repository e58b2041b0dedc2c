#include "services/llm/Protocol.h"

#include "models/Tr.h"
#include "services/base/Json.h"

#include <QCryptographicHash>

namespace gatehouse {

Result<const Protocol *> findProtocol(const QString &name)
{
    static const QMap<QString, const Protocol *> protocols{
        {"anthropic", &anthropicMessages()},
        {"openai", &openAiChat()},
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

} // namespace gatehouse
