#include "ui/transcript/Parts.h"

#include "ui/theme/Icons.h"

#include <QPainter>

namespace gatehouse::transcript {

IconView::IconView(const QString &name, ColorToken tint) : m_icon(icon(name, tint))
{
    setFixedSize(Size::Icon, Size::Icon);
}

void IconView::setIcon(const QString &name, ColorToken tint)
{
    m_icon = icon(name, tint);
    update();
}

void IconView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

Label *wrappingLabel(const QString &text, FontRole role, ColorToken color)
{
    auto *label = new Label(text, role, color);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

} // namespace gatehouse::transcript
