#pragma once

#include <QColor>
#include <QRectF>

class QPainter;
class QWidget;

namespace gatehouse {

/// A rounded box whose one-pixel outline lies just inside `rect`. An invalid colour leaves that part out.
void paintBox(QPainter &painter, const QRectF &rect, qreal radius, const QColor &fill, const QColor &outline = {});

/// A wash that marks the thing under the pointer, on any background.
QColor hoverWash();

/// Whether the widget has the focus and got it by the keyboard, which is when a ring helps.
bool showsFocusRing(const QWidget &widget);

} // namespace gatehouse
