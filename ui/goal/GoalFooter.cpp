#include "ui/goal/GoalFooter.h"

#include "models/Tr.h"
#include "services/agent/ThreadController.h"
#include "services/text/Lines.h"
#include "ui/goal/GoalSession.h"
#include "ui/goal/Parts.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Prompts.h"

#include <QBoxLayout>
#include <QKeyEvent>

#include <algorithm>

namespace gatehouse::goal {
namespace {

QString describeAmendment(const Amendment &amendment)
{
    QStringList counts;
    if (amendment.added > 0)
        counts.append(Tr::tr("%1 added").arg(amendment.added));
    if (amendment.changed > 0)
        counts.append(Tr::tr("%1 changed").arg(amendment.changed));
    if (!amendment.dropped.isEmpty())
        counts.append(Tr::tr("%1 dropped").arg(amendment.dropped.size()));
    return counts.isEmpty()
               ? Tr::tr("Your changes are not in force yet.")
               : Tr::tr("%1. Not in force yet.").arg(counts.join(Tr::tr(", ", "between the parts of a sentence")));
}

} // namespace

GoalFooter::GoalFooter(GoalSession &session)
    : m_session(session),
      m_note(controls::paragraph("goalNote", {}, FontRole::Note)),
      m_feedback(new Field("feedbackField", tr("What should change"), tr("What should change?"), 2))
{
    QVBoxLayout *column = flushColumn(this);
    column->setContentsMargins({Space::Group, Space::Tight, Space::Item, Space::Group});
    column->setSpacing(Space::Item);
    QVBoxLayout *words = flushColumn();
    words->setContentsMargins(0, 0, Space::Item, 0);
    words->addWidget(m_note);
    words->addWidget(m_feedback);
    column->addLayout(words);
    column->addLayout(createButtons());
    connect(m_feedback, &Field::submitted, m_sendFeedback, &Button::click);
    connect(m_feedback, &Field::textChanged, this, &GoalFooter::refresh);
}

QLayout *GoalFooter::createButtons()
{
    using enum Button::Kind;
    auto *row = new QHBoxLayout;
    row->setSpacing(Space::Item);
    const auto add = [this, row](const char *name, const QString &text, Button::Kind kind, const auto &slot) {
        Button *button = controls::button(name, text, kind);
        connect(button, &Button::clicked, this, &GoalFooter::acted);
        connect(button, &Button::clicked, this, slot);
        row->addWidget(button);
        return button;
    };
    m_accept = add("acceptCriteria", {}, Primary, [this] { m_session.accept(); });
    m_acceptOnce = add("acceptForOneTurn", tr("One turn"), Normal, [this] { m_session.accept(true); });
    m_sendFeedback = add("sendFeedback", tr("Redraft"), Primary, &GoalFooter::sendFeedback);
    m_revise = add("reviseCriteria", {}, Normal, [this] { setAskingForFeedback(true); });
    m_stop = add("stopDrafting", tr("Stop"), Normal, [this] { m_session.controller().stop(); });
    m_pause = add("pauseGoal", tr("Pause"), Normal,
                  [this] { m_session.send(GoalEvent{GoalStatusChanged{GoalStatus::Paused}}); });
    m_grade = add("runChecks", tr("Run checks"), Normal, [this] { m_session.send(GradeNow()); });
    row->addStretch();
    m_cancel = add("cancelDraft", {}, Flat, &GoalFooter::cancel);
    m_clear = add("clearGoal", tr("Clear"), Flat, &GoalFooter::confirmClearing);
    m_accept->setKeyHint(tr("Ctrl+Enter"));
    m_acceptOnce->setToolTip(plainToolTip(tr("Accept these criteria for the next turn only")));
    return row;
}

GoalFooter::Offer GoalFooter::offer() const
{
    if (m_session.awaiting() == GoalSession::Awaiting::Drafter)
        return Offer::Stop;
    if (m_session.awaiting() == GoalSession::Awaiting::Acceptance ||
        m_session.subject() == GoalSession::Subject::Nothing)
        return Offer::Nothing;
    if (m_askingForFeedback && !m_session.objective().isEmpty())
        return Offer::Feedback;
    return m_session.subject() == GoalSession::Subject::Draft || m_session.amendment() ? Offer::Decision
                                                                                       : Offer::Steering;
}

QString GoalFooter::note(Offer offer) const
{
    const bool mustWait = m_session.isAgentWorking() && !m_session.progress();
    if (offer == Offer::Stop)
        return mustWait ? tr("Drafting starts at the agent's next step.")
                        : tr("Reading the project to draft criteria…");
    if (m_session.awaiting() == GoalSession::Awaiting::Acceptance)
        return mustWait ? tr("These criteria wait for the agent's current work.") : tr("Applying…");

    QStringList sentences;
    if (m_session.hasQueuedCommand())
        sentences.append(tr("What you asked for waits for the work under way."));
    if (offer != Offer::Feedback && !m_session.unansweredFeedback().isEmpty())
        sentences.append(tr("What you asked to change is kept, for another attempt."));
    if (offer != Offer::Decision)
        return joinSentences(sentences);
    if (const std::optional<Amendment> amendment = m_session.amendment())
        sentences.append(describeAmendment(*amendment));
    else if (m_session.state().standing)
        sentences.append(tr("This replaces the criteria accepted before."));
    const auto isNewCommand = [this](const Criterion &criterion) {
        return !criterion.check.isEmpty() && !m_session.state().hasAcceptedCheck(criterion.check);
    };
    if (const auto commands = static_cast<int>(std::ranges::count_if(m_session.editor().rows(), isNewCommand)))
        sentences.append(tr("You approve %n command(s) shown above, to run without asking.", nullptr, commands));
    return joinSentences(sentences);
}

void GoalFooter::refresh()
{
    const Offer now = offer();
    const bool isDraft = m_session.subject() == GoalSession::Subject::Draft;
    const bool isGoal = !m_session.objective().isEmpty();
    const bool hasCriteria = !m_session.editor().criteria().isEmpty();
    const bool isStanding = m_session.subject() == GoalSession::Subject::Standing;
    const GoalStatus status = m_session.state().status;
    m_note->setText(note(now));
    m_note->setVisible(!m_note->text().isEmpty());
    m_feedback->setVisible(now == Offer::Feedback);

    m_accept->setText(isDraft ? tr("Accept") : tr("Apply"));
    m_accept->setVisible(now == Offer::Decision);
    m_accept->setEnabled(hasCriteria);
    m_acceptOnce->setVisible(now == Offer::Decision && isDraft && !isGoal);
    m_acceptOnce->setEnabled(hasCriteria);
    m_sendFeedback->setVisible(now == Offer::Feedback);
    m_sendFeedback->setEnabled(!m_feedback->text().isEmpty());
    m_revise->setText(now == Offer::Decision ? tr("Revise") : tr("Amend"));
    m_revise->setVisible(isGoal && (now == Offer::Decision || now == Offer::Steering));
    m_stop->setVisible(now == Offer::Stop);
    m_pause->setVisible(now == Offer::Steering && isStanding && status == GoalStatus::Active);
    m_grade->setVisible(now == Offer::Steering && m_session.accepted() != nullptr);
    m_grade->setEnabled(!m_session.progress());
    m_cancel->setText(now == Offer::Decision && !isDraft ? tr("Discard") : tr("Cancel"));
    m_cancel->setVisible(now == Offer::Decision || now == Offer::Feedback);
    m_clear->setVisible(now == Offer::Steering);
}

void GoalFooter::pressAccept()
{
    if (offer() == Offer::Feedback)
        m_sendFeedback->click();
    else if (offer() == Offer::Decision)
        m_accept->click();
}

void GoalFooter::setAskingForFeedback(bool asking)
{
    m_askingForFeedback = asking;
    if (asking && m_feedback->text().isEmpty()) {
        m_feedback->setPlainText(m_session.unansweredFeedback());
        m_feedback->moveCursor(QTextCursor::End);
    }
    refresh();
    if (asking)
        m_feedback->setFocus();
    else
        m_revise->setFocus(Qt::TabFocusReason);
}

void GoalFooter::sendFeedback()
{
    m_askingForFeedback = false;
    m_session.redraft(m_feedback->text());
    m_feedback->clear();
}

void GoalFooter::cancel()
{
    const PromptText text{tr("Discard this draft?"), tr("Its criteria are lost, with your edits."), tr("Discard")};
    if (offer() == Offer::Feedback)
        setAskingForFeedback(false);
    else if (m_session.subject() == GoalSession::Subject::Draft && m_session.editor().canUndo())
        askToConfirm(*this, text, [this] { m_session.discard(); });
    else
        m_session.discard();
}

void GoalFooter::confirmClearing()
{
    const PromptText text{tr("Clear these criteria?"),
                          tr("The goal, any rubric and their results are removed from this thread, and work on them "
                             "stops. Your files stay as they are."),
                          tr("Clear")};
    askToConfirm(*this, text, [this] { m_session.send(GoalEvent{GoalStatusChanged{GoalStatus::Cleared}}); });
}

void GoalFooter::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && offer() == Offer::Feedback)
        setAskingForFeedback(false);
    else
        QWidget::keyPressEvent(event);
}

} // namespace gatehouse::goal
