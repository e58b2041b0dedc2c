#include "ui/transcript/Thumbnail.h"

#include "services/agent/Pictures.h"
#include "services/base/Background.h"
#include "ui/theme/Theme.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>
#include <QPointer>
#include <QSet>
#include <QWidget>

namespace gatehouse::transcript {
namespace {

QImage decodedToFit(const QString &picture, QSize size)
{
    return QImage::fromData(QByteArray::fromBase64(picture.toLatin1()))
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

QSize thumbnailSize(const QString &picture, QSize room)
{
    constexpr qsizetype LongestHeader = 200'000;
    QBuffer header;
    header.setData(QByteArray::fromBase64(QStringView(picture).left(LongestHeader).toLatin1()));
    // An SVG could draw files of this computer in.
    const QSize whole = pictureTypeOf(header.data()).isEmpty() ? QSize() : QImageReader(&header).size();
    return whole.isEmpty() ? QSize() : whole.scaled(whole.boundedTo(room), Qt::KeepAspectRatio).expandedTo({1, 1});
}

void paintThumbnail(QPainter &painter, const QString &picture, const QRect &rect)
{
    const QSize pixels = rect.size() * painter.device()->devicePixelRatioF();
    const QString key = QString("thumbnail %1 %2").arg(qHash(picture)).arg(pixels.width());
    if (QPixmap ready; QPixmapCache::find(key, &ready)) {
        painter.drawPixmap(rect, ready);
        return;
    }
    painter.fillRect(rect, theme().side);
    // A key stays here if its picture is damaged, so that it is tried only once.
    static QSet<QString> begun;
    if (begun.contains(key))
        return;
    begun.insert(key);
    const QPointer<QWidget> widget = dynamic_cast<QWidget *>(painter.device());
    whenReady(QtConcurrent::run(decodedToFit, picture, pixels), QCoreApplication::instance(),
              [key, widget](const QImage &image) {
                  if (!image.isNull() && QPixmapCache::insert(key, QPixmap::fromImage(image)))
                      begun.remove(key);
                  if (widget != nullptr)
                      widget->update();
              });
}

} // namespace gatehouse::transcript
