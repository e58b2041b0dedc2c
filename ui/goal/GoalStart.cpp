#include "ui/goal/GoalStart.h"

#include "ui/goal/GoalSession.h"
#include "ui/goal/Parts.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>

namespace gatehouse::goal {

GoalStart::GoalStart(GoalSession &session)
{
    setObjectName("goalStart");
    Label *promise = controls::paragraph(
        "goalPromise", tr("The agent drafts criteria for your review, then works until they are proven."));
    auto *objective = new Field("objectiveField", tr("Objective"), tr("What should be true in the end?"), 3);
    Button *draft = controls::button("draftGoal", tr("Draft criteria"), Button::Kind::Primary);
    Button *write = controls::button("writeRubric", tr("Write a rubric yourself"), Button::Kind::Link);
    Button *import = controls::button("importRubric", tr("Import a rubric file"), Button::Kind::Link);
    write->setIcon(icon("pencil", &Theme::accent));
    import->setIcon(icon("file", &Theme::accent));
    draft->setEnabled(false);
    setFocusProxy(objective);

    QVBoxLayout *column = flushColumn(this);
    column->setContentsMargins(Space::Group, Space::Group, Space::Group, 0);
    column->addWidget(new Label(tr("Set a goal"), FontRole::Title));
    for (QWidget *part : std::initializer_list<QWidget *>{promise, objective, draft}) {
        column->addSpacing(Space::Item + 2);
        column->addWidget(part);
    }
    column->addSpacing(Space::Group);
    column->addWidget(write);
    column->addWidget(import);

    connect(objective, &Field::textChanged, draft, [=] { draft->setEnabled(!objective->text().isEmpty()); });
    connect(objective, &Field::submitted, draft, &Button::click);
    connect(draft, &Button::clicked, &session, [&session, objective] {
        session.startGoal(objective->text());
        objective->clear();
    });
    connect(write, &Button::clicked, &session, [&session] {
        session.startRubric();
        session.editor().openNew();
    });
    connect(import, &Button::clicked, this, &GoalStart::importRequested);
}

} // namespace gatehouse::goal
