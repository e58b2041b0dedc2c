#include "ui/window/ThreadListView.h"

#include "services/text/Invisible.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Label.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace gatehouse {

namespace {

constexpr int RowIndent = Space::Item + 2;
constexpr int DotSize = 7;

ColorToken colorOfState(ThreadState state, bool goalMet)
{
    if (state == ThreadState::Idle)
        return goalMet ? &Theme::good : &Theme::muted;
    return state == ThreadState::Working ? &Theme::accent : &Theme::warn;
}

class ThreadDelegate : public QAbstractItemDelegate {
public:
    ThreadDelegate(const ThreadListModel &threads, ThreadListView *view)
        : QAbstractItemDelegate(view), m_threads(threads), m_view(view)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        return {0, m_threads.rows()[index.row()].heading.isEmpty() ? Size::Row : Size::Row + Space::Tight};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const ThreadListModel::Row &row = m_threads.rows()[index.row()];
        painter->save();
        if (row.heading.isEmpty())
            paintThread(*painter, option, row);
        else
            paintHeading(*painter, option.rect, row.heading);
        painter->restore();
    }

private:
    static void paintHeading(QPainter &painter, const QRect &rect, const QString &heading)
    {
        QFont face = font(FontRole::Strong);
        face.setPixelSize(11);
        painter.setFont(face);
        painter.setPen(theme().muted);
        painter.drawText(rect.adjusted(RowIndent, 0, -RowIndent, -6), Qt::AlignBottom | Qt::AlignLeading, heading);
    }

    void paintThread(QPainter &painter, const QStyleOptionViewItem &option, const ThreadListModel::Row &row) const
    {
        const QColor wash = option.state.testFlag(QStyle::State_MouseOver) ? hoverWash() : QColor();
        const bool ringed = option.state.testFlag(QStyle::State_HasFocus) && showsFocusRing(*m_view);
        paintBox(painter, option.rect, Radius::Control, row.thread.id == m_view->front() ? theme().selected : wash,
                 ringed ? theme().accent : QColor());

        const auto mirrored = [&option](const QRect &part) {
            return QStyle::visualRect(option.direction, option.rect, part);
        };
        const QColor color = theme().*colorOfState(row.state, row.thread.goalMet);
        const QRect dot(option.rect.left() + RowIndent, option.rect.center().y() - (DotSize / 2), DotSize, DotSize);
        paintBox(painter, mirrored(dot), DotSize / 2.0, color);

        const QRect text = option.rect.adjusted(RowIndent + DotSize + Space::Item, 0, -RowIndent, 0);
        const QString status = describeStatus(row);
        painter.setFont(font(FontRole::Note));
        painter.setPen(color);
        painter.drawText(mirrored(text), Qt::AlignVCenter | Qt::AlignTrailing, status);
        const int room = text.width() - painter.fontMetrics().horizontalAdvance(status) - Space::Item;
        painter.setFont(font(FontRole::Body));
        painter.setPen(theme().text);
        painter.drawText(
            mirrored(text), Qt::AlignVCenter | Qt::AlignLeading | Qt::TextSingleLine,
            painter.fontMetrics().elidedText(revealInvisible(displayTitle(row.thread)), Qt::ElideRight, room));
    }

    const ThreadListModel &m_threads;
    const ThreadListView *m_view;
};

} // namespace

ThreadListView::ThreadListView(ThreadListModel &threads) : m_threads(threads)
{
    setObjectName(QStringLiteral("threadList"));
    setAccessibleName(tr("Threads"));
    setModel(&threads);
    setItemDelegate(new ThreadDelegate(threads, this));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    QPalette seeThrough;
    seeThrough.setColor(QPalette::Window, Qt::transparent);
    setPalette(seeThrough);
    connect(this, &QListView::clicked, this, [this](const QModelIndex &index) {
        if (const ThreadInfo thread = threadAt(index); thread.stored)
            emit openRequested(thread);
    });
}

void ThreadListView::setFront(const QString &id)
{
    if (std::exchange(m_front, id) == id)
        return;
    setCurrentIndex(m_threads.indexOf(id));
    viewport()->update();
}

ThreadInfo ThreadListView::threadAt(const QModelIndex &index) const
{
    return m_threads.rows().value(index.row()).thread;
}

void ThreadListView::keyPressEvent(QKeyEvent *event)
{
    const ThreadInfo thread = threadAt(currentIndex());
    const int key = event->key();
    if (thread.stored && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        emit openRequested(thread);
    else if (thread.stored && key == Qt::Key_Delete)
        emit deleteRequested(thread);
    else
        QListView::keyPressEvent(event);
}

void ThreadListView::contextMenuEvent(QContextMenuEvent *event)
{
    const ThreadInfo thread =
        threadAt(event->reason() == QContextMenuEvent::Keyboard ? currentIndex() : indexAt(event->pos()));
    if (!thread.stored)
        return;
    auto *menu = new QMenu(window());
    menu->setObjectName(QStringLiteral("threadMenu"));
    menu->setAccessibleName(displayTitle(thread));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon(QStringLiteral("pencil")), tr("Rename…"), this,
                    [this, thread] { emit renameRequested(thread); });
    menu->addAction(icon(QStringLiteral("trash")), tr("Delete…"), this,
                    [this, thread] { emit deleteRequested(thread); });
    menu->popup(event->globalPos());
}

bool ThreadListView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QModelIndex index = indexAt(help->pos());
    QToolTip::showText(help->globalPos(), plainToolTip(threadAt(index).title), viewport(), visualRect(index));
    return true;
}

} // namespace gatehouse
