#include "ui/widgets/Chip.h"

#include "ui/theme/Painting.h"

#include <QPainter>

namespace gatehouse {

Chip::Chip(const QString &text, ColorToken color, QWidget *parent) : Label(text, FontRole::Note, color, parent)
{
    setContentsMargins(Space::Item, 0, Space::Item, 0);
    setMinimumHeight(Size::Chip);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void Chip::setFill(ColorToken fill)
{
    m_fill = fill;
    update();
}

void Chip::paintEvent(QPaintEvent *event)
{
    {
        QPainter painter(this);
        paintBox(painter, rect(), Radius::Control, theme().*m_fill);
    }
    Label::paintEvent(event);
}

} // namespace gatehouse
