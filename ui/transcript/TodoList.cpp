#include "ui/transcript/TodoList.h"

#include "services/text/Invisible.h"
#include "ui/theme/Icons.h"
#include "ui/transcript/Excerpts.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/IconLabel.h"

#include <QBoxLayout>
#include <QScrollArea>

#include <algorithm>

namespace gatehouse::transcript {
namespace {

QWidget *createStep(const Todo &todo)
{
    const QString text = revealInvisible(todo.text);
    auto *mark = new IconLabel("circle");
    Label *label = controls::paragraph("todoStep", text, FontRole::Body, &Theme::text);
    label->setAccessibleName(TodoList::tr("To do: %1").arg(text));
    if (todo.status == Todo::Status::Completed) {
        mark->setIcon("check", &Theme::good);
        label->setColor(&Theme::muted);
        label->setAccessibleName(TodoList::tr("Done: %1").arg(text));
    } else if (todo.status == Todo::Status::InProgress) {
        mark->setIcon("chevron-right", &Theme::accent);
        label->setFont(font(FontRole::Strong));
        label->setAccessibleName(TodoList::tr("In progress: %1").arg(text));
    }
    auto *step = new QWidget;
    auto *row = new QHBoxLayout(step);
    row->setContentsMargins({});
    row->setSpacing(Space::Item);
    row->addWidget(mark, 0, Qt::AlignTop);
    row->addWidget(label, 1);
    return step;
}

} // namespace

TodoList::TodoList(QWidget *parent)
    : Panel(&Theme::base, {}, parent),
      m_summary(new Label({}, FontRole::Note, &Theme::muted)),
      m_toggle(Button::withIcon("chevron-down", tr("Hide the steps"))),
      m_steps(new QScrollArea)
{
    setObjectName("todos");
    setAccessibleName(tr("Plan"));
    setOutline(&Theme::line);
    m_summary->setElide(Qt::ElideRight);
    m_toggle->setObjectName("toggleTodos");
    m_steps->setObjectName("todoSteps");
    m_steps->setAccessibleName(tr("Steps of the plan"));
    m_steps->setFrameShape(QFrame::NoFrame);
    m_steps->setWidgetResizable(true);
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *header = new QHBoxLayout;
    header->setSpacing(Space::Item);
    header->addWidget(new IconLabel("list"));
    header->addWidget(new Label(tr("Plan"), FontRole::Strong));
    header->addWidget(m_summary, 1);
    header->addWidget(m_toggle);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(Space::Inset, 2, Space::Tight, 2);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(m_steps);

    connect(m_toggle, &Button::clicked, this, [this] {
        m_chosenExpanded = !isExpanded();
        refresh();
    });
    hide();
}

void TodoList::setTodos(const QList<Todo> &todos)
{
    m_todos = todos;
    auto *steps = new Panel;
    auto *column = new QVBoxLayout(steps);
    column->setContentsMargins(0, 2, Space::Item, Space::Item);
    column->setSpacing(6);
    QWidget *current = nullptr;
    for (const Todo &todo : todos) {
        QWidget *step = createStep(todo);
        column->addWidget(step);
        if (!current && todo.status != Todo::Status::Completed)
            current = step;
    }
    m_steps->setWidget(steps);
    refresh();
    if (current) {
        // It has no place until the layout has run.
        QMetaObject::invokeMethod(
            current, [this, current] { m_steps->ensureWidgetVisible(current); }, Qt::QueuedConnection);
    }
}

void TodoList::resizeEvent(QResizeEvent * /*event*/)
{
    fitSteps();
}

void TodoList::refresh()
{
    const bool expanded = isExpanded();
    const auto done = std::ranges::count(m_todos, Todo::Status::Completed, &Todo::status);
    QString summary = tr("%1 of %2 done").arg(done).arg(m_todos.size());
    const auto current = std::ranges::find(m_todos, Todo::Status::InProgress, &Todo::status);
    if (!expanded && current != m_todos.end())
        summary += QStringLiteral(" · ") + singleLine(current->text);
    m_summary->setText(summary);

    const QString action = expanded ? tr("Hide the steps") : tr("Show the steps");
    m_toggle->setIcon(icon(expanded ? "chevron-down" : "chevron-up"));
    m_toggle->setAccessibleName(action);
    m_toggle->setToolTip(action);
    m_steps->setVisible(expanded);
    fitSteps();
    setVisible(!m_todos.isEmpty());
}

void TodoList::fitSteps()
{
    constexpr int Tallest = 140;
    if (const QWidget *steps = m_steps->widget())
        m_steps->setFixedHeight(std::clamp(steps->heightForWidth(width() - Space::Group), 0, Tallest));
}

bool TodoList::isExpanded() const
{
    return m_chosenExpanded.value_or(std::ranges::count(m_todos, Todo::Status::Completed, &Todo::status) <
                                     m_todos.size());
}

} // namespace gatehouse::transcript
