#pragma once

#include <QImage>
#include <QWidget>

namespace gatehouse {

/// Whether the name is that of a raster picture. An SVG file counts as text, since it can refer to other files.
bool namesPicture(const QString &path);

/// Blocking. Null if the bytes are no raster picture, or one too large to hold.
QImage decodePicture(const QByteArray &bytes);

/// A picture in the middle, made smaller if it does not fit.
class PictureView : public QWidget {
    Q_OBJECT

public:
    PictureView();

    void setPicture(const QImage &picture);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_picture;
};

} // namespace gatehouse
