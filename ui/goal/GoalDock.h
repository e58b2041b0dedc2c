#pragma once

#include <QHash>
#include <QPointer>
#include <QWidget>

namespace gatehouse {

class GoalPanel;
class GoalSession;

/// The window's right-hand side. It shows the panel of the thread in front, which it builds when first wanted.
class GoalDock : public QWidget {
    Q_OBJECT

public:
    GoalDock();

    /// Null shows none.
    void setSession(GoalSession *session);
    /// A window that gets too narrow for both side panels collapses this one, until it is asked for again.
    void setWindowWidth(int width);
    /// Whether the panel is open in a window that has no room for the sidebar as well.
    [[nodiscard]] bool displacesSidebar() const { return !isHidden() && !m_hasRoom; }

    /// Opens the panel, or moves the focus into it, or else closes it.
    void toggle();
    void dismiss();

signals:
    void visibilityChanged();
    /// The focus was in the panel, and needs another place.
    void focusReleased();

private:
    GoalPanel *panelFor(GoalSession &session);
    void refresh();

    QPointer<GoalSession> m_session;
    QHash<const GoalSession *, GoalPanel *> m_panels;
    bool m_hasRoom = true;
};

} // namespace gatehouse
