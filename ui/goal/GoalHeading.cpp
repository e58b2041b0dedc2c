#include "ui/goal/GoalHeading.h"

#include "models/Tr.h"
#include "models/goal/GoalWording.h"
#include "services/agent/ThreadController.h"
#include "services/text/Ellipsis.h"
#include "services/text/Invisible.h"
#include "ui/goal/GoalSession.h"
#include "ui/goal/Parts.h"
#include "ui/widgets/Chip.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Panel.h"

#include <QBoxLayout>

namespace gatehouse::goal {
namespace {

struct Appearance {
    QString word;
    ColorToken color = &Theme::accent;
    QString explanation;
    QString remedy; ///< The label of the button that goes on.
};

Appearance appearanceOfAccepted(const GoalSession &session)
{
    const Graded last = session.gradings().value(session.gradings().size() - 1);
    switch (session.phase()) {
    case GoalPhase::Paused:
        return {Tr::tr("Paused"), &Theme::muted,
                last.verdict == Graded::Verdict::GraderError && !last.results.isEmpty()
                    ? Tr::tr("The work waits until you resume. The grader failed. %1").arg(last.explanation)
                    : Tr::tr("Nothing is driven or graded until you resume."),
                Tr::tr("Resume")};
    case GoalPhase::Blocked:
        return {Tr::tr("Blocked"), &Theme::warn, Tr::tr("The agent needs you: %1").arg(session.state().blocker),
                Tr::tr("Resume")};
    case GoalPhase::Complete:
        return {Tr::tr("Complete"), &Theme::good};
    case GoalPhase::Satisfied:
        return {Tr::tr("Satisfied"), &Theme::good};
    case GoalPhase::NoLongerMet:
        return {Tr::tr("No longer met"), &Theme::bad,
                Tr::tr("This goal was complete, but the latest grading does not confirm it.")};
    case GoalPhase::Tampered:
        return {Tr::tr("Files changed"), &Theme::warn,
                Tr::tr("Protected files changed. Keep or restore them to go on.")};
    case GoalPhase::LimitReached:
        return {Tr::tr("Limit reached"), &Theme::bad,
                Tr::tr("Not done after %n iteration(s). Continuing starts the count afresh.", nullptr, last.iteration),
                Tr::tr("Continue")};
    case GoalPhase::Stalled:
        return {Tr::tr("Stalled"), &Theme::warn,
                Tr::tr("Two iterations changed nothing. Send a hint, amend the criteria, or continue."),
                Tr::tr("Continue")};
    case GoalPhase::GraderError:
        return {Tr::tr("Grader error"), &Theme::bad,
                Tr::tr("Not proven, as the grader failed. %1").arg(last.explanation), Tr::tr("Grade again")};
    case GoalPhase::Active:
        break;
    }
    if (session.isAtRest() && !session.objective().isEmpty())
        return {Tr::tr("Active"), &Theme::accent, Tr::tr("The goal is open, and nothing is running."),
                Tr::tr("Continue")};
    return {Tr::tr("Active")};
}

Appearance appearanceOf(GoalSession &session)
{
    if (session.awaiting() == GoalSession::Awaiting::Drafter)
        return {Tr::tr("Drafting")};
    if (session.subject() == GoalSession::Subject::EndedTurn)
        return {Tr::tr("Ended"), &Theme::muted};
    if (session.subject() != GoalSession::Subject::Draft)
        return appearanceOfAccepted(session);
    if (session.editor().rowCount() > 0 || session.objective().isEmpty())
        return {Tr::tr("Draft"), &Theme::warn};
    return {Tr::tr("No criteria"), &Theme::muted, Tr::tr("No criteria have been drafted. Try again, or add your own."),
            Tr::tr("Draft again")};
}

QString titleOf(const GoalSession &session)
{
    if (!session.objective().isEmpty())
        return session.objective();
    if (session.subject() == GoalSession::Subject::Draft)
        return Tr::tr("New rubric");
    return session.subject() == GoalSession::Subject::Standing ? Tr::tr("Rubric for every turn")
                                                               : Tr::tr("Rubric for one turn");
}

QString abridged(const QString &text)
{
    constexpr qsizetype Longest = 600;
    return revealInvisible(cutShort(text, Longest));
}

} // namespace

GoalHeading::GoalHeading(GoalSession &session)
    : m_session(session),
      m_status(new Chip),
      m_iteration(new Label({}, FontRole::Note, &Theme::muted)),
      m_objective(controls::paragraph("goalObjective", {}, FontRole::Title, &Theme::text)),
      m_formerObjective(controls::paragraph("formerObjective", {}, FontRole::Note)),
      m_bar(new StatusBar("goalProgress")),
      m_score(new Label({}, FontRole::Note, &Theme::muted)),
      m_activity(new Label({}, FontRole::Note, &Theme::accent)),
      m_card(new Panel(&Theme::side)),
      m_explanation(controls::paragraph("goalExplanation", {}, FontRole::Body, &Theme::text)),
      m_goOn(controls::button("continueGoal", {}, Button::Kind::Primary))
{
    m_status->setObjectName("goalStatus");
    m_status->setFill(&Theme::selected);
    QFont strong = m_status->font();
    strong.setWeight(QFont::DemiBold);
    m_status->setFont(strong);
    m_iteration->setObjectName("goalIteration");
    m_score->setObjectName("goalScore");
    m_activity->setObjectName("goalActivity");
    m_activity->setElide(Qt::ElideRight);
    createCard();

    const auto sideBySide = [](QWidget *leading, QWidget *trailing) {
        auto *row = new QHBoxLayout;
        row->addWidget(leading);
        row->addStretch();
        row->addWidget(trailing);
        return row;
    };
    QVBoxLayout *column = flushColumn(this);
    column->setContentsMargins(Space::Group, Space::Group, Space::Group, Space::Inset + 2);
    column->setSpacing(Space::Item + 2);
    column->addLayout(sideBySide(m_status, m_iteration));
    column->addWidget(m_objective);
    column->addWidget(m_formerObjective);
    column->addWidget(m_bar);
    column->addLayout(sideBySide(m_score, m_activity));
    column->addWidget(m_card);
}

void GoalHeading::createCard()
{
    auto *column = new QVBoxLayout(m_card);
    column->setContentsMargins(Space::Inset, Space::Inset, Space::Inset, Space::Inset);
    column->addWidget(m_explanation);
    column->addWidget(m_goOn);
    connect(m_goOn, &Button::clicked, this, &GoalHeading::goOn);
}

void GoalHeading::refresh()
{
    const Appearance look = appearanceOf(m_session);
    m_status->setText(look.word);
    m_status->setColor(look.color);
    m_objective->setText(abridged(titleOf(m_session)));
    const Rubric *accepted = m_session.accepted();
    const bool reworded = accepted != nullptr && accepted->objective != m_session.objective();
    m_formerObjective->setText(reworded ? tr("Changed from: %1").arg(abridged(accepted->objective)) : QString());
    m_formerObjective->setVisible(reworded);
    showProgress();

    m_card->setOutline(look.color == &Theme::muted || look.color == &Theme::accent ? &Theme::line : look.color);
    m_card->setVisible(!look.explanation.isEmpty());
    m_explanation->setText(abridged(look.explanation));
    m_goOn->setText(look.remedy);
    m_goOn->setVisible(!look.remedy.isEmpty());
    m_goOn->setKind(m_session.amendment() ? Button::Kind::Normal : Button::Kind::Primary);
    m_goOn->setEnabled(goesOnWithTurn() ? m_session.controller().state() == ThreadState::Idle : !m_session.progress());
}

void GoalHeading::showProgress()
{
    QList<ColorToken> colors;
    for (const CriterionReport &report : m_session.reports()) {
        const ColorToken color = statusColor(report.result.value_or(CriterionResult()).status);
        colors.append(color == &Theme::muted ? &Theme::line : color);
    }
    const QList<Graded> gradings = m_session.gradings();
    const bool isDraft = m_session.subject() == GoalSession::Subject::Draft;
    m_bar->setSegments(colors);
    m_bar->setVisible(!isDraft);
    m_score->setText(gradings.isEmpty() ? tr("Not graded yet")
                                        : tr("%1 of %2 met").arg(colors.count(&Theme::good)).arg(colors.size()));
    m_score->setVisible(!isDraft);
    m_bar->setAccessibleName(m_score->text());
    m_activity->setText(m_session.progress() ? revealInvisible(describeGoalProgress(*m_session.progress()))
                                             : QString());
    m_activity->setVisible(!isDraft);

    m_iteration->clear();
    for (const Graded &graded : gradings) {
        if (graded.iteration > 0)
            m_iteration->setText(tr("Iteration %1 of %2").arg(graded.iteration).arg(graded.limit));
    }
}

bool GoalHeading::goesOnWithTurn() const
{
    const GoalPhase phase = m_session.phase();
    if (m_session.subject() == GoalSession::Subject::Draft || phase == GoalPhase::Paused ||
        phase == GoalPhase::GraderError)
        return false;
    // Resuming a rubric would lift the block, but start no work.
    return phase != GoalPhase::Blocked || m_session.objective().isEmpty();
}

void GoalHeading::goOn()
{
    if (goesOnWithTurn())
        m_session.controller().retry();
    else if (m_session.subject() == GoalSession::Subject::Draft)
        m_session.redraft({});
    else if (m_session.phase() == GoalPhase::GraderError)
        m_session.send(GradeNow());
    else
        m_session.send(ResumeGoal());
}

} // namespace gatehouse::goal
