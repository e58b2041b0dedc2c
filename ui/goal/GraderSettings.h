#pragma once

#include "models/Result.h"

#include <QWidget>

namespace gatehouse {
class Button;
class GoalSession;
} // namespace gatehouse

namespace gatehouse::goal {

/// Two quiet menus: the grader's model and the iteration limit.
class GraderSettings : public QWidget {
    Q_OBJECT

public:
    explicit GraderSettings(GoalSession &session);

    void refresh();

signals:
    void failed(const gatehouse::Error &error);

private:
    void createMenus();
    void setLimit(const QString &limit);

    GoalSession &m_session;
    Button *m_model;
    Button *m_limit;
};

} // namespace gatehouse::goal
