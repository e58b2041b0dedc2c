#include "app/acp/PromptBlocks.h"

#include "models/Tr.h"
#include "models/transcript/CallDescription.h"
#include "services/agent/Mentions.h"
#include "services/agent/Pictures.h"
#include "services/base/Json.h"
#include "services/text/TextCodec.h"
#include "services/tools/ToolSupport.h"
#include "services/workspace/LocalWorkspace.h"

#include <QUrl>

namespace gatehouse {
namespace {

class PromptReader {
public:
    explicit PromptReader(const QString &folder) : m_files(folder), m_paths(m_files) {}

    Result<> add(const Json &block)
    {
        const QString type = textOf(block, "type");
        if (type == "text")
            addWords(textOf(block, "text"));
        else if (type == "resource_link")
            addLink(textOf(block, "uri"));
        else if (type == "image")
            return addPicture(textOf(block, "uri", "picture"), textOf(block, "data"));
        else if (type == "resource")
            return addResource(memberOf(block, "resource"));
        else
            return failure(Error::Invalid, Tr::tr("A prompt cannot hold content of the type \"%1\".").arg(type));
        return {};
    }

    Result<UserMessage> message() const
    {
        UserMessage message = m_message;
        if (message.text.trimmed().isEmpty() && message.attached.isEmpty())
            return failure(Error::Invalid, Tr::tr("The prompt is empty."));
        if (message.text.trimmed().isEmpty())
            message.text = Tr::tr("See what is attached.");
        return message;
    }

private:
    /// Editors cut a sentence into blocks around each mention, with or without the spaces.
    void addWords(const QString &words)
    {
        QString &text = m_message.text;
        if (!text.isEmpty() && !words.isEmpty() && !text.back().isSpace() && !words.front().isSpace())
            text += ' ';
        text += words;
    }

    /// Empty unless it names a file of this computer, in a way that an `@file` can.
    static QString localPathOf(const QString &uri)
    {
        const QString path = QUrl(uri).toLocalFile();
        return path.contains('\n') ? QString() : path;
    }

    void addLink(const QString &uri)
    {
        const QString path = localPathOf(uri);
        const Result<FileInfo> info =
            m_files.resolve(path).and_then([this](const QString &resolved) { return m_files.stat(resolved); });
        if (path.isEmpty() || !info || info->type == FileState::Type::Missing) {
            m_message.attached.append({uri, "[A link. What it leads to is not attached.]"});
            return;
        }
        addWords("@\"" + pathWithin(m_files.folder(), path).replace('\\', "\\\\").replace('"', "\\\"") + '"');
    }

    Result<> addPicture(const QString &name, const QString &base64)
    {
        const QByteArray bytes = QByteArray::fromBase64(base64.toLatin1());
        const QString mediaType = pictureTypeOf(bytes);
        if (mediaType.isEmpty())
            return failure(Error::Invalid,
                           Tr::tr("%1 is neither text nor a PNG, JPEG, GIF or WebP picture.").arg(name));
        if (bytes.size() > LargestPictureBytes)
            return failure(Error::Invalid, Tr::tr("%1 is too large for a model. Scale it down.").arg(name));
        m_message.attached.append({name, QString::fromLatin1(bytes.toBase64()), mediaType});
        return {};
    }

    /// A blob may be text too, such as a file that is not in UTF-8.
    Result<> addBlob(const QString &name, const QString &base64)
    {
        const QByteArray bytes = QByteArray::fromBase64(base64.toLatin1());
        const QByteArray encoding = pictureTypeOf(bytes).isEmpty() ? guessEncoding(bytes) : QByteArray();
        if (encoding.isEmpty())
            return addPicture(name, base64);
        m_message.attached.append({name, decodeText(bytes, encoding)});
        return {};
    }

    Result<> addResource(const Json &resource)
    {
        const QString uri = textOf(resource, "uri");
        const QString path = QUrl(uri).toLocalFile();
        if (const Result<Target> file = Target::named(path, m_files, m_paths);
            !path.isEmpty() && file && file->isSecret)
            addLink(uri);
        else if (memberOf(resource, "blob").is_string())
            return addBlob(uri, textOf(resource, "blob"));
        else // a selection's lines are in the fragment
            m_message.attached.append(
                {path.isEmpty() || QUrl(uri).hasFragment() ? uri : path, textOf(resource, "text")});
        return {};
    }

    LocalWorkspace m_files;
    PathRules m_paths;
    UserMessage m_message;
};

} // namespace

Result<UserMessage> messageFromBlocks(const Json &blocks, const QString &folder)
{
    if (!blocks.is_array())
        return failure(Error::Invalid, Tr::tr("The prompt must be a list of content blocks."));
    PromptReader reader(folder);
    for (const Json &block : blocks) {
        if (const Result<> added = reader.add(block); !added)
            return failure(added.error());
    }
    return reader.message();
}

QStringList dropAttachmentsPastLimit(UserMessage &message, const QString &folder)
{
    const qsizetype mentioned = message.attached.isEmpty() ? 0 : countMentioned(message.text, LocalWorkspace(folder));
    QStringList dropped;
    while (!message.attached.isEmpty() && mentioned + message.attached.size() > MostAttachments)
        dropped.prepend(message.attached.takeLast().path);
    return dropped;
}

} // namespace gatehouse
