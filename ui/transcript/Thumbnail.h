#pragma once

#include <QRect>
#include <QString>

class QPainter;

// Pictures in the transcript, each given in Base64.

namespace gatehouse::transcript {

/// From its header alone, and no larger than `room`. Empty if it cannot be shown.
QSize thumbnailSize(const QString &picture, QSize room);

/// The first time, the picture is decoded in the background, and the widget is then painted again.
void paintThumbnail(QPainter &painter, const QString &picture, const QRect &rect);

} // namespace gatehouse::transcript
