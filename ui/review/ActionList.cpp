#include "ui/review/ActionList.h"

#include "services/diff/LineDiff.h"
#include "ui/review/Wording.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Label.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace gatehouse {
namespace {

enum ActionRole { KindRole = Qt::UserRole, AddedRole, RemovedRole, ApprovedRole, StateRole, ShapeRole };

QString kindOf(const Action &action)
{
    const auto *changes = action.as<ChangeSet>();
    if (changes == nullptr)
        return kindName(action);
    if (changes->files.size() != 1)
        return deletesFolder(*changes) ? fateOf(changes->files.first()) : QString();
    const FileChange &file = changes->files.first();
    const bool countsSayIt = file.before.type == file.after.type && !file.encoding.isEmpty();
    return countsSayIt && file.before.bytes != file.after.bytes ? QString() : fateOf(file);
}

QString standingOf(const ReviewItem &item)
{
    switch (item.returning.value_or(Returning()).kind) {
    case Returning::Kind::Merged:
        return ActionList::tr("Merged");
    case Returning::Kind::Conflict:
        return ActionList::tr("Conflict");
    case Returning::Kind::Generated:
        return ActionList::tr("Caches");
    case Returning::Kind::Withheld:
        return ActionList::tr("Cannot come back");
    case Returning::Kind::Plain:
        break;
    }
    return item.guardedPaths.isEmpty() ? QString() : ActionList::tr("Protected");
}

QString stateText(std::optional<bool> approved, bool hasNote)
{
    if (approved == true)
        return hasNote ? ActionList::tr("Approved with a note") : ActionList::tr("Approved");
    if (approved == false)
        return hasNote ? ActionList::tr("Rejected with a note") : ActionList::tr("Rejected");
    return hasNote ? ActionList::tr("Has a note") : QString();
}

class ActionDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {0, (2 * textHeight()) + (2 * Padding) + Gap};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect box = option.rect.adjusted(0, 0, 0, -Gap);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected)
            paintBox(*painter, box, Radius::Control, theme().selected,
                     showsFocusRing(*option.widget) ? theme().accent : QColor());
        else if (option.state.testFlag(QStyle::State_MouseOver))
            paintBox(*painter, box, Radius::Control, hoverWash());

        const QRect top(box.left() + Space::Item + 1, box.top() + Padding, box.width() - (2 * Space::Item) - 2,
                        textHeight());
        const QRect sign(top.left(), top.center().y() + 1 - (Size::Icon / 2), Size::Icon, Size::Icon);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, sign);
        stateIcon(index, selected).paint(painter, sign.translated(top.width() - Size::Icon, 0));

        const int indent = Size::Icon + Space::Item;
        paintTitle(*painter, top.adjusted(indent, 0, -indent, 0), index);
        paintSummary(*painter, top.adjusted(indent, 0, 0, 0).translated(0, textHeight()), index);
        painter->restore();
    }

private:
    static constexpr int Padding = 6;
    static constexpr int Gap = 2;

    static int textHeight() { return QFontMetrics(font(FontRole::Body)).height() + 3; }

    static QIcon stateIcon(const QModelIndex &index, bool selected)
    {
        if (index.data(ApprovedRole).isNull())
            return icon("circle", selected ? &Theme::accent : &Theme::muted);
        return index.data(ApprovedRole).toBool() ? icon("check", &Theme::good) : icon("x", &Theme::bad);
    }

    static void paintTitle(QPainter &painter, const QRect &room, const QModelIndex &index)
    {
        const bool isCommand = index.data(Qt::FontRole).isValid();
        painter.setFont(font(isCommand ? FontRole::Code : FontRole::Body));
        painter.setPen(theme().text);
        const Qt::TextElideMode cut = isCommand ? Qt::ElideRight : Qt::ElideMiddle;
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(index.data().toString(), cut, room.width()));
    }

    static void paintSummary(QPainter &painter, QRect room, const QModelIndex &index)
    {
        painter.setFont(font(FontRole::Note));
        const int start = room.left();
        const auto draw = [&](const QString &text, const QColor &colour) {
            painter.setPen(colour);
            painter.drawText(room, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
            room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(text));
        };
        const auto add = [&](const QString &separator, const QString &text, const QColor &colour) {
            if (!text.isEmpty() && room.left() > start)
                draw(separator, theme().muted);
            draw(text, colour);
        };
        const auto count = [&](QChar sign, ActionRole role) {
            const qint64 lines = index.data(role).toLongLong();
            return lines > 0 ? QString(sign + QLocale().toString(lines)) : QString();
        };
        const QColor decided = index.data(ApprovedRole).toBool() ? theme().good : theme().bad;
        const QString added = count(u'+', AddedRole);
        add({}, index.data(StateRole).toString(), index.data(ApprovedRole).isNull() ? theme().muted : decided);
        const QString shape = index.data(ShapeRole).toString();
        add(" · ", shape.isEmpty() ? index.data(KindRole).toString() : shape, theme().muted);
        add(" · ", added, theme().good);
        add(added.isEmpty() ? " · " : " ", count(u'−', RemovedRole), theme().bad);
    }
};

} // namespace

ActionList::ActionList(const ReviewRequest &request, QWidget *parent)
    : QListWidget(parent), m_isAboutTampering(isAboutTampering(request))
{
    setObjectName("actions");
    setAccessibleName(tr("Actions to decide on"));
    setItemDelegate(new ActionDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);

    for (const ReviewItem &review : request.items) {
        const ColorToken tint = cautionsFor(review).isEmpty() ? &Theme::muted : &Theme::warn;
        auto *row = new QListWidgetItem(icon(iconNameOf(review.action), tint), titleOf(review.action, request.folder));
        row->setToolTip(plainToolTip(row->text()));
        QStringList kind{standingOf(review), kindOf(review.action)};
        kind.removeAll(QString());
        row->setData(KindRole, kind.join(" · "));
        if (review.action.as<Command>() != nullptr)
            row->setFont(gatehouse::font(FontRole::Code));
        addItem(row);
    }
    countLines(request.items);
}

void ActionList::setState(int row, std::optional<bool> approved, bool hasNote)
{
    QString state = stateText(approved, hasNote);
    if (m_isAboutTampering && approved)
        state = *approved ? tr("To keep") : tr("To restore");
    item(row)->setData(ApprovedRole, approved ? QVariant(*approved) : QVariant());
    item(row)->setData(StateRole, state);
    item(row)->setData(Qt::AccessibleDescriptionRole, state);
}

void ActionList::setShape(int row, const QString &summary, std::optional<LineCounts> lines)
{
    item(row)->setData(ShapeRole, summary);
    if (lines) {
        item(row)->setData(AddedRole, lines->added);
        item(row)->setData(RemovedRole, lines->removed);
    }
}

void ActionList::countLines(const QList<ReviewItem> &items)
{
    const auto countAll = [items](const std::stop_token &stop) {
        QList<LineCounts> counts;
        for (const ReviewItem &review : items) {
            const auto *changes = review.action.as<ChangeSet>();
            counts.append(changes != nullptr && !stop.stop_requested() ? countChangedLines(*changes) : LineCounts());
        }
        return counts;
    };
    m_counting.start(this, countAll, [this](const QList<LineCounts> &counts) {
        for (int row = 0; row < counts.size(); ++row) {
            item(row)->setData(AddedRole, counts[row].added);
            item(row)->setData(RemovedRole, counts[row].removed);
        }
    });
}

} // namespace gatehouse
