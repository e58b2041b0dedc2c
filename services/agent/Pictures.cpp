#include "services/agent/Pictures.h"

#include "models/Tr.h"
#include "services/workspace/Workspace.h"

#include <QLocale>
#include <QRegularExpression>

namespace gatehouse {

QString pictureTypeOf(const QByteArray &bytes)
{
    if (bytes.startsWith("\x89PNG\r\n\x1a\n"))
        return "image/png";
    if (bytes.startsWith("\xff\xd8\xff"))
        return "image/jpeg";
    if (bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a"))
        return "image/gif";
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP")
        return "image/webp";
    return {};
}

bool isPictureName(const QString &name)
{
    static const QRegularExpression ending(R"(\.(png|jpe?g|gif|webp)\z)", QRegularExpression::CaseInsensitiveOption);
    return name.contains(ending);
}

Result<FileAttached> readPicture(const QString &path, const WorkspaceReader &files)
{
    const Result<QByteArray> bytes = files.read(path, LargestPictureBytes);
    if (!bytes && bytes.error().kind == Error::TooLarge) {
        return failure(
            Error::TooLarge,
            Tr::tr(
                "A picture may have at most %1. Scale it down, or drop it on the message box, which does that for you.")
                .arg(QLocale().formattedDataSize(LargestPictureBytes)));
    }
    if (!bytes)
        return failure(bytes.error());
    const QString mediaType = pictureTypeOf(*bytes);
    if (mediaType.isEmpty())
        return failure(Error::Invalid, Tr::tr("Despite its name, it is not a PNG, JPEG, GIF or WebP picture."));
    return FileAttached{path, QString::fromLatin1(bytes->toBase64()), mediaType};
}

} // namespace gatehouse
