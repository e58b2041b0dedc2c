#include "ui/window/SidebarButton.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"

#include <QPainter>
#include <QStyle>

namespace gatehouse {

SidebarButton::SidebarButton(const QString &name, const QString &iconName, const QString &label, QString keyHint)
    : m_keyHint(std::move(keyHint))
{
    setObjectName(name);
    setIcon(gatehouse::icon(iconName, &Theme::text));
    setLabel(label);
    setFixedHeight(Size::Row + 1);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
}

void SidebarButton::setLabel(const QString &label)
{
    m_label = label;
    setAccessibleName(label);
    update();
}

void SidebarButton::setCurrent(bool current)
{
    m_current = current;
    update();
}

void SidebarButton::setCount(int count)
{
    m_count = count;
    setAccessibleDescription(count == 0 ? QString() : QString::number(count));
    update();
}

void SidebarButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QColor wash = underMouse() || isDown() ? hoverWash() : QColor();
    paintBox(painter, rect(), Radius::Control, m_current ? theme().selected : wash,
             showsFocusRing(*this) ? theme().accent : QColor());
    const auto mirrored = [this](const QRect &part) { return QStyle::visualRect(layoutDirection(), rect(), part); };
    icon().paint(&painter, mirrored({Space::Item + 1, 0, Size::Icon, height()}));

    QRect rest = rect().adjusted(Space::Item + 1 + Size::Icon + Space::Item, 0, -Space::Item - 2, 0);
    if (menu() != nullptr) {
        rest.setRight(width() - Space::Item - Size::Icon);
        gatehouse::icon(QStringLiteral("chevron-down"))
            .paint(&painter, mirrored({rest.right(), 0, Size::Icon, height()}));
    }
    const QFont hintFont = gatehouse::font(FontRole::Note);
    const int room = rest.width() - QFontMetrics(hintFont).horizontalAdvance(m_keyHint) - Space::Tight;
    painter.setPen(theme().text);
    painter.drawText(mirrored(rest), Qt::AlignVCenter | Qt::AlignLeading,
                     fontMetrics().elidedText(m_label, Qt::ElideRight, room));
    painter.setFont(hintFont);
    if (m_count != 0) {
        const QString count = locale().toString(m_count);
        const int badgeWidth = painter.fontMetrics().horizontalAdvance(count) + (2 * Space::Item);
        const QRect badge = mirrored({rest.right() - badgeWidth, (height() - Size::Chip) / 2, badgeWidth, Size::Chip});
        paintBox(painter, badge, Radius::Control, theme().raised);
        painter.setPen(theme().text);
        painter.drawText(badge, Qt::AlignCenter, count);
        return;
    }
    painter.setPen(theme().muted);
    painter.drawText(mirrored(rest), Qt::AlignVCenter | Qt::AlignTrailing, m_keyHint);
}

} // namespace gatehouse
