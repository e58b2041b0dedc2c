// The part of ReviewDialog that decides what a key means, and when none does.
#include "ui/review/ActionList.h"
#include "ui/review/ActionPage.h"
#include "ui/review/ItemPage.h"
#include "ui/review/ReviewDialog.h"
#include "ui/widgets/Composition.h"
#include "ui/widgets/Focus.h"

#include <QApplication>
#include <QHideEvent>
#include <QShowEvent>
#include <QTimer>

namespace gatehouse {
namespace {

bool isEnter(const QKeyEvent &key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

} // namespace

void ReviewDialog::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    // Keys go to whichever child has the focus, and only the application sees them all first.
    QApplication::instance()->installEventFilter(this);
    m_page->focusContent();
    m_justOpened = true;
    pause();
}

void ReviewDialog::hideEvent(QHideEvent *event)
{
    QApplication::instance()->removeEventFilter(this);
    QDialog::hideEvent(event);
    pause();
}

bool ReviewDialog::focusNextPrevChild(bool next)
{
    return moveFocusOn(*this, next);
}

bool ReviewDialog::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyRelease)
        m_lastRelease = static_cast<QKeyEvent *>(event)->timestamp();
    const bool isPress = event->type() == QEvent::KeyPress;
    if (!isPress && event->type() != QEvent::ShortcutOverride)
        return false;
    if (const auto *target = qobject_cast<QWidget *>(watched); target == nullptr || target->window() != this)
        return false;

    const auto &key = *static_cast<QKeyEvent *>(event);
    if (isComposingIn(watched))
        return false;
    const bool deaf = m_justOpened && m_pause->isActive();
    if (!deaf && isPress)
        return handleKey(watched, key);
    if (!deaf && buttonFor(key) == nullptr)
        return false;
    event->accept();
    return true;
}

bool ReviewDialog::handleKey(const QObject *target, const QKeyEvent &key)
{
    if (key.key() == Qt::Key_Escape && m_page->actionPage().escape())
        return true;
    if (Button *button = buttonFor(key)) {
        if (!isHeldDown(key))
            button->click();
        return true;
    }
    if (key.modifiers().testFlag(Qt::AltModifier) && (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down)) {
        const int index = m_current + (key.key() == Qt::Key_Up ? -1 : 1);
        if (index >= 0 && index < m_list->count())
            m_list->setCurrentRow(index);
        return true;
    }
    const bool presses = isEnter(key) || key.key() == Qt::Key_Space || key.key() == Qt::Key_Select;
    return presses && (target == m_approve || target == m_approveAll);
}

/// X11 repeats a key as a release and a press at one instant. On a busy machine Qt can fail to see such a pair as one.
bool ReviewDialog::isHeldDown(const QKeyEvent &key) const
{
    static constexpr quint64 InstantMs = 2;
    return key.isAutoRepeat() || (m_lastRelease != 0 && key.timestamp() - m_lastRelease <= InstantMs);
}

Button *ReviewDialog::buttonFor(const QKeyEvent &key) const
{
    const Qt::KeyboardModifiers held = key.modifiers() & ~Qt::KeypadModifier;
    if (key.key() == Qt::Key_Escape)
        return m_later;
    if (held == Qt::ControlModifier && isEnter(key))
        return m_approve;
    if (held != (Qt::ControlModifier | Qt::ShiftModifier))
        return nullptr;
    if (isEnter(key))
        return m_approveAll;
    if (key.key() == Qt::Key_A)
        return m_always;
    if (key.key() == Qt::Key_R && m_runForReal->isVisible())
        return m_runForReal;
    if (key.key() == Qt::Key_W && m_finish->isVisible())
        return m_finish;
    return key.key() == Qt::Key_Backspace ? m_reject : nullptr;
}

} // namespace gatehouse
