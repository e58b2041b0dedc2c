#include "ui/widgets/InsetDelegate.h"

#include "ui/theme/Painting.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace gatehouse {

void InsetDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (isSelected || option.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(option.rect, isSelected ? theme().selected : hoverWash());
    QStyleOptionViewItem content = option;
    content.state &= ~(QStyle::State_MouseOver | QStyle::State_HasFocus);
    QStyledItemDelegate::paint(painter, content, index);
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        paintBox(*painter, option.rect, Space::Tight, {}, theme().accent);
}

QSize InsetDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, Size::Control});
}

void InsetDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const bool isLast = index.column() == index.model()->columnCount(index.parent()) - 1;
    option->rect.adjust(index.column() == 0 ? m_inset : 0, 0, isLast ? -m_inset : 0, 0);
}

} // namespace gatehouse
