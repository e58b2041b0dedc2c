// The pointer's and the keyboard's half of TranscriptView.

#include "ui/context/OutputViewer.h"
#include "ui/desktop/Opening.h"
#include "ui/transcript/Links.h"
#include "ui/transcript/TranscriptView.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

#include <algorithm>

namespace gatehouse::transcript {

namespace {

QString describeUnopened()
{
    return TranscriptView::tr("No program is set up to open this. Its context menu can copy it.");
}

} // namespace

Target TranscriptView::targetAt(QPoint point)
{
    if (m_blocks.count() == 0)
        return {};
    const int index = m_blocks.indexAt(m_position.value() + point.y());
    if (!blockRect(index).contains(point))
        return {};
    return {index, m_blocks.sheet(index).spotAt(point - originOf(index))};
}

TextPosition TranscriptView::positionAt(QPoint point)
{
    point.setY(std::clamp(point.y(), 0, viewport()->height()));
    const int index = m_blocks.indexAt(m_position.value() + point.y());
    return {index, m_blocks.sheet(index).offsetAt(point - originOf(index))};
}

void TranscriptView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const bool isThirdClick = m_sinceDoubleClick.isValid() &&
                              !m_sinceDoubleClick.hasExpired(QApplication::doubleClickInterval()) &&
                              (event->pos() - m_doubleClickPoint).manhattanLength() < QApplication::startDragDistance();
    m_sinceDoubleClick.invalidate();
    beginDrag(event->pos(), isThirdClick ? Selection::Unit::Line : Selection::Unit::Character,
              event->modifiers().testFlag(Qt::ShiftModifier));
}

void TranscriptView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    // The first click has used the spot. Only folding is worth doing twice.
    if (const std::optional<Spot> spot = spotOf(targetAt(event->pos()))) {
        if (spot->kind == Spot::Kind::Toggle)
            beginDrag(event->pos(), Selection::Unit::Character, false);
        return;
    }
    m_sinceDoubleClick.start();
    m_doubleClickPoint = event->pos();
    beginDrag(event->pos(), Selection::Unit::Word, false);
}

void TranscriptView::beginDrag(QPoint point, Selection::Unit unit, bool extends)
{
    if (m_blocks.count() == 0)
        return;
    m_drag = Drag{.origin = point,
                  .pointer = point,
                  .pressed = targetAt(point),
                  .wasFollowing = m_position.isFollowing(),
                  .selecting = extends || unit != Selection::Unit::Character};
    // Text that streams in must not slide away under the pointer.
    m_position.stay();
    m_position.setHeld(true);
    m_current = {};
    if (extends)
        m_selection.extendTo(m_blocks, positionAt(point));
    else
        m_selection.begin(m_blocks, positionAt(point), unit);
    viewport()->update();
}

void TranscriptView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag) {
        setHovered(targetAt(event->pos()));
        return;
    }
    m_drag->pointer = event->pos();
    const int slack = m_drag->pressed.spot < 0 ? 1 : QApplication::startDragDistance();
    m_drag->selecting |= (event->pos() - m_drag->origin).manhattanLength() >= slack;
    if (m_drag->selecting && !m_autoScrollTimer.isActive())
        continueDrag();
}

void TranscriptView::continueDrag()
{
    m_autoScrollTimer.stop();
    if (!m_drag || m_blocks.count() == 0)
        return;
    const QPoint pointer = m_drag->pointer;
    const int beyond = pointer.y() - std::clamp(pointer.y(), Space::Tight,
                                                std::max(viewport()->height() - Space::Tight, Space::Tight));
    if (beyond != 0) {
        scrollBy(beyond);
        m_autoScrollTimer.start();
    }
    m_selection.extendTo(m_blocks, positionAt(pointer));
    viewport()->update();
}

void TranscriptView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !m_drag)
        return;
    const Drag drag = *m_drag;
    m_drag.reset();
    m_autoScrollTimer.stop();
    m_position.setHeld(false);
    const bool isClick = !drag.selecting && targetAt(event->pos()) == drag.pressed;
    if (drag.wasFollowing && m_selection.isEmpty())
        m_position.follow();
    if (!m_selection.isEmpty() && QApplication::clipboard()->supportsSelection())
        QApplication::clipboard()->setText(selectedText(), QClipboard::Selection);
    if (isClick)
        activate(drag.pressed);
    settle();
}

void TranscriptView::setHovered(Target target)
{
    if (std::exchange(m_hovered, target) == target)
        return;
    const std::optional<Spot> spot = spotOf(target);
    const bool needsWords = spot && spot->kind != Spot::Kind::Toggle;
    setStatus(needsWords ? spot->label : QString());
    if (spot)
        viewport()->setCursor(Qt::PointingHandCursor);
    else
        viewport()->setCursor(target.block < 0 ? Qt::ArrowCursor : Qt::IBeamCursor);
}

void TranscriptView::setStatus(const QString &status)
{
    m_status = status;
    viewport()->update();
}

void TranscriptView::keyPressEvent(QKeyEvent *event)
{
    // Keys that the form's fields pass up are not meant for the blocks.
    if (!hasFocus() && m_footer->isAncestorOf(QApplication::focusWidget())) {
        event->ignore();
        return;
    }
    const int key = event->key();
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::SelectAll))
        selectAll();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        stepBlock(key == Qt::Key_Up ? -1 : 1);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        stepSpot(key == Qt::Key_Left ? -1 : 1);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        activate(m_current);
    else if (key == Qt::Key_End)
        followLatest();
    else if (key == Qt::Key_Home)
        verticalScrollBar()->setValue(0);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void TranscriptView::stepBlock(int direction)
{
    if (m_blocks.count() == 0)
        return;
    int index = m_blocks.indexAt(m_position.value() + (direction < 0 ? viewport()->height() - 1 : 0));
    if (m_current.block >= 0 && isInView(m_current.block)) {
        // A tall block is read to its end before the next is entered.
        const QRect rect = blockRect(m_current.block);
        index = m_current.block + direction;
        const bool goesOn = direction < 0 ? rect.top() < 0 : rect.bottom() > viewport()->height();
        if (goesOn || index < 0 || index >= m_blocks.count()) {
            scrollBy(direction * 3 * lineHeight());
            return;
        }
    }
    const bool isRow = !m_blocks.at(index).piece && !m_blocks.sheet(index).spots().isEmpty();
    setCurrent({index, isRow ? 0 : -1});
}

void TranscriptView::stepSpot(int direction)
{
    if (m_current.block < 0)
        return;
    const auto count = static_cast<int>(m_blocks.sheet(m_current.block).spots().size());
    if (count > 0)
        setCurrent({m_current.block, std::clamp(m_current.spot + direction, 0, count - 1)});
}

void TranscriptView::setCurrent(Target target)
{
    m_current = target;
    const std::optional<Spot> spot = spotOf(target);
    if (!blockRect(target.block).intersects(viewport()->rect().adjusted(0, -height(), 0, height()))) {
        m_position.moveTo(m_blocks.top(target.block));
        settle();
    }
    reveal(spot ? spot->area.boundingRect().translated(originOf(target.block)) : blockRect(target.block));
    setStatus(spot ? spot->label : QString());

    QAccessibleEvent focus(this, QAccessible::Focus);
    focus.setChild(m_current.block);
    if (QAccessible::isActive())
        QAccessible::updateAccessibility(&focus);
}

void TranscriptView::focusInEvent(QFocusEvent *event)
{
    const bool byKeyboard = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (byKeyboard && (m_current.block < 0 || !isInView(m_current.block)))
        stepBlock(-1);
    viewport()->update();
}

void TranscriptView::focusOutEvent(QFocusEvent * /*event*/)
{
    // A dialog that opens during a drag takes the release with it.
    m_drag.reset();
    m_position.setHeld(false);
    setStatus({});
}

void TranscriptView::contextMenuEvent(QContextMenuEvent *event)
{
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const Target target = byMouse ? targetAt(event->pos()) : m_current;
    auto *menu = new QMenu(this);
    menu->setObjectName("transcriptMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addCopy = [this, menu](const QString &label, const QString &text) {
        menu->addAction(label, this, [this, text] { copyText(text); });
    };

    menu->addAction(tr("Copy"), this, &TranscriptView::copy)->setEnabled(!m_selection.isEmpty());
    const std::optional<Spot> spot = spotOf(target);
    if (spot && (spot->kind == Spot::Kind::Link || spot->kind == Spot::Kind::File))
        addCopy(spot->kind == Spot::Kind::Link ? tr("Copy link address") : tr("Copy path"), spot->target);
    if (spot && spot->kind == Spot::Kind::File && spot->target.startsWith(u'/') && !m_filesAreElsewhere)
        menu->addAction(tr("Open with the default program"), this,
                        [this, path = spot->target] { openWithDesktop(path); });
    if (target.block >= 0) {
        const TranscriptEntry &entry = m_blocks.entryOf(target.block);
        addCopy(std::holds_alternative<AnswerEntry>(entry) ? tr("Copy message as Markdown") : tr("Copy entry"),
                entryText(entry));
        if (const auto *user = std::get_if<UserEntry>(&entry)) {
            menu->addSeparator();
            menu->addAction(tr("Rewind, edit and resend…"), this,
                            [this, user = *user] { emit rewindRequested(user.sequence, user.text); });
            menu->addAction(tr("Fork from here"), this,
                            [this, user = *user] { emit forkRequested(user.sequence, user.text); });
        }
    }
    menu->addSeparator();
    menu->addAction(tr("Select all"), this, &TranscriptView::selectAll);
    menu->popup(event->globalPos());
}

void TranscriptView::activate(Target target)
{
    const std::optional<Spot> spot = spotOf(target);
    if (!spot)
        return;
    switch (spot->kind) {
    case Spot::Kind::Toggle:
        m_position.stay();
        m_blocks.toggle(target.block);
        setStatus({});
        break;
    case Spot::Kind::Link:
        openUrl(QUrl(spot->target));
        break;
    case Spot::Kind::File:
        emit fileRequested(spot->target);
        break;
    case Spot::Kind::Diff:
        emit actionRequested(spot->target);
        break;
    case Spot::Kind::Review:
        emit reviewRequested();
        break;
    case Spot::Kind::AllowHost:
        emit allowingRequested({spot->target.section(u' ', 0, -2), spot->target.section(u' ', -1)});
        break;
    case Spot::Kind::Overrule:
        emit overrulingRequested({spot->target.section(u' ', 0, -2), spot->target.section(u' ', -1)});
        break;
    case Spot::Kind::Rewind:
        if (const auto *user = std::get_if<UserEntry>(&m_blocks.entryOf(target.block)))
            emit rewindRequested(user->sequence, user->text);
        else
            emit rewindRequested(std::get<NoteEntry>(m_blocks.entryOf(target.block)).undoesTo, {});
        break;
    case Spot::Kind::Output:
        showOutput(std::get<ToolEntry>(m_blocks.entryOf(target.block)).call.subject, spot->target, window());
        break;
    case Spot::Kind::Copy:
        copyText(spot->target);
        break;
    case Spot::Kind::CopyCode:
        copyText(m_blocks.codeFrom(target.block));
        break;
    }
}

void TranscriptView::selectAll()
{
    m_selection.selectAll(m_blocks);
    viewport()->update();
}

void TranscriptView::showRange(int block, TextRange range)
{
    m_selection.select(block, range);
    if (!isInView(block)) {
        m_position.moveTo(m_blocks.top(block));
        settle();
    }
    const QRect bounds = m_blocks.sheet(block).boundsOf(range).translated(originOf(block));
    reveal(bounds.adjusted(0, -2 * lineHeight(), 0, 2 * lineHeight()));
    viewport()->update();
}

void TranscriptView::copy()
{
    if (!m_selection.isEmpty())
        QApplication::clipboard()->setText(selectedText());
    else if (m_current.block >= 0)
        copyText(entryText(m_blocks.entryOf(m_current.block)));
}

void TranscriptView::copyText(const QString &text)
{
    QApplication::clipboard()->setText(text);
    setStatus(tr("Copied"));
}

void TranscriptView::openWithDesktop(const QString &path)
{
    openSafely(path, describeUnopened(), this, std::bind_front(&TranscriptView::setStatus, this));
}

void TranscriptView::openUrl(const QUrl &url)
{
    if (!QDesktopServices::openUrl(url))
        setStatus(describeUnopened());
}

} // namespace gatehouse::transcript
