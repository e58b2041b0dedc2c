#include "ui/browser/PictureView.h"

#include "ui/theme/Theme.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QStyle>

namespace gatehouse {
namespace {

bool isRasterFormat(const QString &name)
{
    static const QStringList Formats{"png", "jpg", "jpeg", "gif", "bmp", "webp", "ico"};
    return Formats.contains(name, Qt::CaseInsensitive);
}

} // namespace

bool namesPicture(const QString &path)
{
    return isRasterFormat(path.section(u'.', -1));
}

QImage decodePicture(const QByteArray &bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    return isRasterFormat(QString::fromLatin1(reader.format())) ? reader.read() : QImage();
}

PictureView::PictureView()
{
    setObjectName("filePicture");
}

void PictureView::setPicture(const QImage &picture)
{
    m_picture = picture;
    setAccessibleName(tr("A picture of %1 × %2 pixels").arg(picture.width()).arg(picture.height()));
    update();
}

void PictureView::paintEvent(QPaintEvent * /*event*/)
{
    const QRect room = rect().adjusted(Space::Group, Space::Group, -Space::Group, -Space::Group);
    const QSize size = m_picture.size().scaled(room.size().boundedTo(m_picture.size()), Qt::KeepAspectRatio);
    const QRect frame = QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, size, room);
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(frame.adjusted(-1, -1, 1, 1), theme().line);
    painter.drawImage(frame, m_picture);
}

} // namespace gatehouse
