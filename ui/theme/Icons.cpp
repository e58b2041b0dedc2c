#include "ui/theme/Icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <utility>

namespace gatehouse {

namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, ColorToken tint) : m_name(std::move(name)), m_tint(tint) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        const QRect square(rect.x() + ((rect.width() - side) / 2), rect.y() + ((rect.height() - side) / 2), side, side);
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor color = mode == QIcon::Disabled ? mix(theme().muted, theme().base, 0.35F) : theme().*m_tint;
        const QString key =
            QStringLiteral("icon:%1:%2:%3x%4")
                .arg(m_name, color.name(), QString::number(size.width()), QString::number(size.height()));
        QPixmap result;
        if (!size.isEmpty() && !QPixmapCache::find(key, &result)) {
            result = render(size, color);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new TintedIconEngine(m_name, m_tint); }

private:
    [[nodiscard]] QPixmap render(const QSize &size, const QColor &color) const
    {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(QStringLiteral(":/icons/%1.svg").arg(m_name)).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), color);
        painter.end();
        return QPixmap::fromImage(std::move(image));
    }

    QString m_name;
    ColorToken m_tint;
};

} // namespace

QIcon icon(const QString &name, ColorToken tint)
{
    return QIcon(new TintedIconEngine(name, tint));
}

} // namespace gatehouse
