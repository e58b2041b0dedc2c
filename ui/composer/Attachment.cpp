#include "ui/composer/Attachment.h"

#include "models/Digest.h"
#include "models/Tr.h"
#include "services/agent/Pictures.h"
#include "services/base/Folders.h"
#include "services/gate/PathRules.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QImageReader>
#include <QLocale>
#include <QSaveFile>
#include <QStandardPaths>

namespace gatehouse {

namespace {

constexpr int ThumbnailSide = 64;
constexpr int LongestSideTaken = 8000; ///< By Anthropic.
constexpr int ScaledSide = 2048;
constexpr int JpegQuality = 85;
constexpr int DaysPastedPicturesStay = 30;

QImage thumbnailOf(const QImage &picture)
{
    return picture.scaled(ThumbnailSide, ThumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

int longestSideOf(const QImage &picture)
{
    return std::max(picture.width(), picture.height());
}

QByteArray encodedAs(const char *format, const QImage &picture, int quality = -1)
{
    QBuffer buffer;
    picture.save(&buffer, format, quality);
    return buffer.data();
}

/// The bytes and their suffix: PNG where that fits, since it keeps a screenshot's text sharp.
std::pair<QByteArray, QString> encodedToFit(QImage picture)
{
    const auto fits = [](const QByteArray &bytes) { return bytes.size() <= LargestPictureBytes; };
    if (const QByteArray png = longestSideOf(picture) <= LongestSideTaken ? encodedAs("PNG", picture) : QByteArray();
        !png.isEmpty() && fits(png))
        return {png, "png"};
    if (longestSideOf(picture) > ScaledSide)
        picture = picture.scaled(ScaledSide, ScaledSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    if (const QByteArray png = encodedAs("PNG", picture); fits(png))
        return {png, "png"};
    return {encodedAs("JPEG", picture, JpegQuality), "jpg"};
}

/// Not with Gatehouse's data, all of which is secret and so would have to be approved.
Result<QString> pastedPicturesFolder()
{
    QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/gatehouse/pictures";
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-DaysPastedPicturesStay);
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files)) {
        if (file.lastModified() < oldest)
            QFile::remove(file.filePath());
    }
    return makePrivateFolder(folder).map([&folder] { return folder; });
}

Result<Attachment> saveAsAttachment(const QImage &picture, const QString &name)
{
    const Result<QString> folder = pastedPicturesFolder();
    if (!folder)
        return failure(folder.error());
    const auto [bytes, suffix] = encodedToFit(picture);
    if (bytes.isEmpty())
        return failure(Error::Invalid,
                       Tr::tr("That picture cannot be read. Save it as a PNG or JPEG file, and attach that."));
    const QString digest = digestOf(bytes).left(8);
    QSaveFile file(QString("%1/%2-%3.%4").arg(*folder, name, digest, suffix));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit())
        return failure(Error::Io, Tr::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
    return Attachment{file.fileName(), thumbnailOf(picture)};
}

} // namespace

Result<Attachment> attachmentOfFile(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isReadable())
        return failure(Error::NotFound,
                       Tr::tr("%1 cannot be attached, because it is gone or you may not read it.").arg(path));
    if (!file.isFile() || !isPictureName(path))
        return Attachment{path};

    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    // Null for a format that this Qt lacks, which a model may take all the same. An SVG could draw other files in.
    const QImage picture = reader.format().startsWith("svg") ? QImage() : reader.read();
    if (file.size() <= LargestPictureBytes && longestSideOf(picture) <= LongestSideTaken)
        return Attachment{path, picture.isNull() ? QImage() : thumbnailOf(picture)};
    // A copy of a secret picture would slip past the gate.
    if (picture.isNull() || PathRules().isSecret(file.canonicalFilePath())) {
        return failure(Error::TooLarge, Tr::tr("%1 is too large. A picture may have at most %2.")
                                            .arg(file.fileName(), QLocale().formattedDataSize(LargestPictureBytes)));
    }
    return saveAsAttachment(picture, file.completeBaseName());
}

Result<Attachment> attachmentOfPicture(const QImage &picture)
{
    return saveAsAttachment(picture, "pasted");
}

} // namespace gatehouse
