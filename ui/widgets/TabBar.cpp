#include "ui/widgets/TabBar.h"

#include "ui/theme/Painting.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace gatehouse::controls {

TabBar::TabBar(const char *name, const QString &label, const QStringList &tabs)
{
    setObjectName(name);
    setAccessibleName(label);
    setDrawBase(false);
    setExpanding(false);
    setUsesScrollButtons(false);
    setCursor(Qt::PointingHandCursor);
    for (const QString &tab : tabs)
        addTab(tab);
}

QSize TabBar::tabSizeHint(int index) const
{
    return {QFontMetrics(gatehouse::font(FontRole::Strong)).horizontalAdvance(tabText(index)) + Space::Group,
            Size::Header};
}

void TabBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    for (int index = 0; index < count(); ++index) {
        const bool current = index == currentIndex();
        const QRect tab = tabRect(index);
        painter.setFont(gatehouse::font(current ? FontRole::Strong : FontRole::Body));
        painter.setPen(current ? theme().text : theme().muted);
        painter.drawText(tab, Qt::AlignCenter, tabText(index));
        if (current)
            painter.fillRect(tab.adjusted(Space::Item, tab.height() - 2, -Space::Item, 0), theme().accent);
        if (current && showsFocusRing(*this))
            paintBox(painter, tab.adjusted(0, Space::Inset - 2, 0, 2 - Space::Inset), Radius::Control, {},
                     theme().accent);
    }
}

} // namespace gatehouse::controls
