#include "ui/theme/Painting.h"

#include "ui/theme/Theme.h"

#include <QPainter>
#include <QWidget>

namespace gatehouse {

void paintBox(QPainter &painter, const QRectF &rect, qreal radius, const QColor &fill, const QColor &outline)
{
    const qreal inset = outline.isValid() ? 0.5 : 0.0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline, 1) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush(Qt::NoBrush));
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
    painter.restore();
}

QColor hoverWash()
{
    QColor wash = theme().text;
    wash.setAlphaF(0.06F);
    return wash;
}

bool showsFocusRing(const QWidget &widget)
{
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

} // namespace gatehouse
