#include "ui/goal/GoalDock.h"

#include "ui/goal/GoalPanel.h"
#include "ui/goal/GoalSession.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>

namespace gatehouse {

GoalDock::GoalDock()
{
    flushColumn(this);
    hide();
}

void GoalDock::setSession(GoalSession *session)
{
    if (session == m_session)
        return;
    if (m_session != nullptr)
        disconnect(m_session, &GoalSession::exposureChanged, this, &GoalDock::refresh);
    m_session = session;
    if (session != nullptr)
        connect(session, &GoalSession::exposureChanged, this, &GoalDock::refresh);
    refresh();
}

void GoalDock::setWindowWidth(int width)
{
    constexpr int RoomForBoth = 1120;
    if (std::exchange(m_hasRoom, width >= RoomForBoth) == (width >= RoomForBoth))
        return;
    if (!m_hasRoom && m_session != nullptr && m_session->exposure() == GoalSession::Exposure::Shown)
        m_session->setExposure(GoalSession::Exposure::IfThereIsRoom);
    refresh();
}

void GoalDock::toggle()
{
    if (m_session == nullptr)
        return;
    if (!isHidden() && isAncestorOf(window()->focusWidget())) {
        dismiss();
        return;
    }
    m_session->setExposure(GoalSession::Exposure::Shown);
    panelFor(*m_session)->enter();
}

void GoalDock::dismiss()
{
    if (m_session != nullptr)
        m_session->setExposure(GoalSession::Exposure::Hidden);
}

GoalPanel *GoalDock::panelFor(GoalSession &session)
{
    GoalPanel *&panel = m_panels[&session];
    if (panel == nullptr) {
        panel = new GoalPanel(session);
        layout()->addWidget(panel);
        connect(panel, &GoalPanel::closeRequested, this, &GoalDock::dismiss);
        connect(&session, &GoalSession::closing, this, [this, key = &session] { delete m_panels.take(key); });
    }
    return panel;
}

void GoalDock::refresh()
{
    using enum GoalSession::Exposure;
    const GoalSession::Exposure exposure = m_session != nullptr ? m_session->exposure() : Hidden;
    const GoalPanel *wanted =
        exposure == Shown || (exposure == IfThereIsRoom && m_hasRoom) ? panelFor(*m_session) : nullptr;
    for (GoalPanel *panel : std::as_const(m_panels)) {
        const bool holdsFocus = panel->isAncestorOf(window()->focusWidget());
        if (holdsFocus && panel != wanted)
            emit focusReleased();
        panel->setVisible(panel == wanted);
    }
    setVisible(wanted != nullptr);
    emit visibilityChanged();
}

} // namespace gatehouse
