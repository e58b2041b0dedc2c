#include "ui/widgets/ChoiceList.h"

#include "services/text/Invisible.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/theme/Theme.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace gatehouse {

namespace {

class ChoiceDelegate : public QAbstractItemDelegate {
public:
    explicit ChoiceDelegate(ChoiceModel *model) : QAbstractItemDelegate(model), m_model(model) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {0, Size::Row};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Choice &choice = m_model->choices()[index.row()];
        const QColor ring =
            option.state.testFlag(QStyle::State_HasFocus) && showsFocusRing(*option.widget) ? theme().accent : QColor();
        const QColor wash = option.state.testFlag(QStyle::State_MouseOver) ? hoverWash() : QColor();
        paintBox(*painter, option.rect, Radius::Control,
                 option.state.testFlag(QStyle::State_Selected) ? theme().selected : wash, ring);

        QRect rest = option.rect.adjusted(Space::Item, 0, -Space::Item, 0);
        if (!choice.icon.isEmpty()) {
            const QRect square(rest.left(), rest.top(), Size::Icon, rest.height());
            icon(choice.icon).paint(painter, QStyle::visualRect(option.direction, option.rect, square));
            rest.setLeft(square.right() + 1 + Space::Item);
        }
        const auto write = [&](const QString &text, FontRole role, ColorToken color, Qt::Alignment side) {
            painter->setFont(font(role));
            painter->setPen(theme().*color);
            const QString shown =
                painter->fontMetrics().elidedText(revealInvisible(text), Qt::ElideMiddle, rest.width());
            painter->drawText(QStyle::visualRect(option.direction, option.rect, rest),
                              static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
            return painter->fontMetrics().horizontalAdvance(shown) + Space::Item;
        };
        painter->save();
        rest.setRight(rest.right() - write(choice.hint, FontRole::Note, &Theme::muted, Qt::AlignTrailing));
        rest.setLeft(rest.left() + write(choice.title, FontRole::Body, &Theme::text, Qt::AlignLeading));
        write(choice.detail, FontRole::Note, &Theme::muted, Qt::AlignLeading);
        painter->restore();
    }

private:
    const ChoiceModel *m_model;
};

} // namespace

ChoiceList::ChoiceList(const QString &name, const QString &accessibleName, int visibleRows)
    : m_model(new ChoiceModel(this)), m_visibleRows(visibleRows)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(new ChoiceDelegate(m_model));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setFixedHeight(0);
    connect(this, &QListView::clicked, this, &ChoiceList::chooseCurrent);
}

void ChoiceList::setChoices(QList<Choice> choices)
{
    m_model->setChoices(std::move(choices));
    setFixedHeight(std::min(m_model->rowCount({}), m_visibleRows) * Size::Row);
}

std::optional<Choice> ChoiceList::current() const
{
    if (!currentIndex().isValid())
        return std::nullopt;
    return choices()[currentIndex().row()];
}

void ChoiceList::mark(const QString &id)
{
    const auto found = std::ranges::find(choices(), id, &Choice::id);
    setCurrentIndex(m_model->index(found == choices().end() ? 0 : static_cast<int>(found - choices().begin())));
}

bool ChoiceList::steer(int key)
{
    const int count = m_model->rowCount({});
    if (count == 0)
        return false;
    int row = currentIndex().row();
    if (key == Qt::Key_Down || key == Qt::Key_Up)
        row = (row + count + (key == Qt::Key_Down ? 1 : -1)) % count;
    else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp)
        row = std::clamp(row + (key == Qt::Key_PageDown ? m_visibleRows : -m_visibleRows), 0, count - 1);
    else
        return false;
    setCurrentIndex(m_model->index(row));
    return true;
}

void ChoiceList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        chooseCurrent();
    else
        QListView::keyPressEvent(event);
}

void ChoiceList::chooseCurrent()
{
    if (const std::optional<Choice> choice = current())
        emit chosen(*choice);
}

} // namespace gatehouse
