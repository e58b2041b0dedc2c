#pragma once

#include "models/Event.h"
#include "ui/widgets/Panel.h"

class QScrollArea;

namespace gatehouse {
class Button;
class Label;
} // namespace gatehouse

namespace gatehouse::transcript {

/// The agent's plan, kept in sight while it works. It folds up once every step is done.
class TodoList : public Panel {
    Q_OBJECT

public:
    explicit TodoList(QWidget *parent = nullptr);

    void setTodos(const QList<Todo> &todos);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void fitSteps();
    bool isExpanded() const;

    QList<Todo> m_todos;
    std::optional<bool> m_chosenExpanded;
    Label *m_summary;
    Button *m_toggle;
    QScrollArea *m_steps;
};

} // namespace gatehouse::transcript
