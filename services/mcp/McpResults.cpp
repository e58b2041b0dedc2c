#include "services/mcp/McpResults.h"

#include "services/agent/Pictures.h"
#include "services/base/Json.h"

namespace gatehouse {
namespace {

constexpr qsizetype MostPictures = 8;

QString lineAbout(const Json &resource)
{
    QStringList parts{textOf(resource, "uri", textOf(resource, "uriTemplate")), textOf(resource, "name"),
                      textOf(resource, "mimeType"), textOf(resource, "description").simplified()};
    parts.removeAll(QString());
    return parts.join(" | ");
}

class OutcomeWriter {
public:
    void addBlock(const Json &block)
    {
        const QString type = textOf(block, "type");
        if (type == "text")
            m_parts.append(textOf(block, "text"));
        else if (type == "image" || type == "audio")
            addBytes(textOf(block, "data"), textOf(block, "mimeType"));
        else if (type == "resource")
            addResource(memberOf(block, "resource"));
        else if (type == "resource_link")
            m_parts.append("[A link to a resource: " + lineAbout(block) + ']');
        else
            m_parts.append(QString("[Content of the unknown type \"%1\" is left out.]").arg(type.left(40)));
    }

    void addResource(const Json &resource)
    {
        m_parts.append("[Resource " + textOf(resource, "uri") + ']');
        if (resource.contains("blob"))
            addBytes(textOf(resource, "blob"), textOf(resource, "mimeType"));
        else
            m_parts.append(textOf(resource, "text"));
    }

    void addText(const QString &text) { m_parts.append(text); }

    ToolOutcome outcome() const
    {
        return {.content = m_parts.join(u'\n').trimmed().isEmpty() ? "[The result is empty.]" : m_parts.join(u'\n'),
                .pictures = m_pictures};
    }

private:
    /// The type follows the bytes: a provider would refuse every later request over one picture that is not what it
    /// claims.
    void addBytes(const QString &base64, const QString &claimed)
    {
        const QByteArray bytes = QByteArray::fromBase64(base64.toLatin1());
        const QString type = pictureTypeOf(bytes);
        if (!type.isEmpty() && bytes.size() <= LargestPictureBytes && m_pictures.size() < MostPictures) {
            m_pictures.append({type, QString::fromLatin1(bytes.toBase64())});
            m_parts.append(QString("[Picture %1, %2]").arg(QString::number(m_pictures.size()), type));
        } else if (type.isEmpty() && (claimed.startsWith("text/") || claimed.endsWith("json"))) {
            m_parts.append(QString::fromUtf8(bytes));
        } else {
            const QString why = type.isEmpty() ? "it is neither text nor a PNG, JPEG, GIF or WebP picture"
                                               : "a result may hold 8 pictures of 3.75 MiB each";
            m_parts.append(QString("[%1 bytes of %2 are left out: %3.]")
                               .arg(QString::number(bytes.size()), claimed.left(80), why));
        }
    }

    QStringList m_parts;
    QList<ToolPicture> m_pictures;
};

} // namespace

ToolOutcome outcomeOfCall(const Json &result)
{
    OutcomeWriter writer;
    bool hasText = false;
    for (const Json &block : memberOf(result, "content")) {
        writer.addBlock(block);
        hasText = hasText || !textOf(block, "text").isEmpty();
    }
    // Where there is text, it is meant to say the same.
    if (const Json &structured = memberOf(result, "structuredContent"); !hasText && !structured.is_null())
        writer.addText(QString::fromUtf8(dumpJson(structured)));
    ToolOutcome outcome = writer.outcome();
    if (flagOf(result, "isError")) {
        outcome.status = ToolStatus::Failed;
        outcome.content.prepend("Error: ");
    }
    return outcome;
}

ToolOutcome outcomeOfRead(const Json &result)
{
    OutcomeWriter writer;
    for (const Json &resource : memberOf(result, "contents"))
        writer.addResource(resource);
    return writer.outcome();
}

ToolOutcome outcomeOfList(const Json &resources)
{
    OutcomeWriter writer;
    for (const Json &resource : resources)
        writer.addText(lineAbout(resource));
    ToolOutcome outcome = writer.outcome();
    outcome.summary.count = static_cast<qint64>(resources.size());
    return outcome;
}

} // namespace gatehouse
