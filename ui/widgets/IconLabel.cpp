#include "ui/widgets/IconLabel.h"

#include "ui/theme/Icons.h"

#include <QPainter>

namespace gatehouse {

IconLabel::IconLabel(const QString &name, ColorToken tint, int size) : m_icon(icon(name, tint))
{
    setFixedSize(size, size);
}

void IconLabel::setIcon(const QString &name, ColorToken tint)
{
    m_icon = icon(name, tint);
    update();
}

void IconLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

} // namespace gatehouse
