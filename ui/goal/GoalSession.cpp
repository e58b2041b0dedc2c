#include "ui/goal/GoalSession.h"

#include "services/agent/ThreadController.h"

namespace gatehouse {

GoalSession::GoalSession(ThreadController &controller) : m_controller(controller)
{
    constexpr int SaveDelayMs = 1000;
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(SaveDelayMs);
    connect(&m_saveTimer, &QTimer::timeout, this, &GoalSession::save);
    connect(&m_editor, &CriteriaModel::changed, this, [this] {
        if (m_subject == Subject::Draft || m_subject == Subject::Standing)
            m_saveTimer.start();
        emit changed();
    });

    const auto adoptStoredGoal = [this] {
        if (state().hasOwnGrader)
            m_grader = state().grader;
        if (m_subject != Subject::Nothing)
            return;
        load(state().draft);
        if (m_subject != Subject::Nothing && m_exposure == Exposure::Hidden)
            setExposure(state().draft ? Exposure::Shown : Exposure::IfThereIsRoom);
    };
    connect(&controller, &ThreadController::pageLoaded, this, adoptStoredGoal, Qt::SingleShotConnection);
    connect(&controller, &ThreadController::eventAppended, this, &GoalSession::observe);
    connect(&controller, &ThreadController::progressed, this, &GoalSession::observeProgress);
    connect(&controller, &ThreadController::stateChanged, this, &GoalSession::observeState);
}

GoalSession::~GoalSession()
{
    emit closing();
    save();
}

const GoalState &GoalSession::state() const
{
    return m_controller.goal();
}

GraderConfigured GoalSession::grader() const
{
    return m_grader.value_or(state().current() != nullptr ? state().grader : m_usualGrader);
}

bool GoalSession::isEditable() const
{
    return m_awaiting == Awaiting::Nothing && m_subject != Subject::Nothing && m_subject != Subject::EndedTurn;
}

const Rubric *GoalSession::accepted() const
{
    const std::optional<Rubric> &rubric = m_subject == Subject::NextTurn ? state().nextTurn : state().standing;
    return rubric && (m_subject == Subject::Standing || m_subject == Subject::NextTurn) ? &*rubric : nullptr;
}

QList<Graded> GoalSession::gradings() const
{
    if (m_subject == Subject::NextTurn || m_subject == Subject::EndedTurn)
        return state().nextTurnGradings;
    return m_subject == Subject::Standing ? state().standingGradings : QList<Graded>();
}

std::optional<Amendment> GoalSession::amendment() const
{
    const Rubric *rubric = accepted();
    if (rubric == nullptr || (rubric->criteria == m_editor.criteria() && rubric->objective == m_objective))
        return std::nullopt;
    return Amendment::between(rubric->criteria, m_editor.criteria());
}

QList<CriterionReport> GoalSession::reports() const
{
    const std::optional<Amendment> amended = amendment();
    QList<CriterionReport> reports;
    for (const Criterion &criterion : m_editor.rows()) {
        CriterionReport report = CriterionReport::from(criterion, gradings());
        if (const auto tried = state().tries.constFind(criterion.check); tried != state().tries.cend()) {
            report.passedBeforeWork = tried->beforeWork && tried->run.passed();
            if (!report.result || m_triedSinceGrading.contains(criterion.check))
                report.trial = tried->run;
        }
        if (m_progress && !criterion.check.isEmpty() && m_progress->check == criterion.check)
            report.liveOutput = m_progress->tail;
        if (amended) {
            const std::optional<Criterion> origin = amended->origins.value(reports.size());
            report.isAdded = !origin;
            report.changedFrom = origin == criterion ? std::nullopt : origin;
        }
        reports.append(report);
    }
    return reports;
}

void GoalSession::setExposure(Exposure exposure)
{
    if (std::exchange(m_exposure, exposure) != exposure)
        emit exposureChanged();
}

void GoalSession::startGoal(const QString &objective)
{
    load(GoalDraft{.objective = objective});
    askDrafter({});
}

void GoalSession::startRubric()
{
    load(GoalDraft());
    m_saved.reset();
}

void GoalSession::setObjective(const QString &objective)
{
    m_objective = objective;
    save();
    emit changed();
}

void GoalSession::redraft(const QString &feedback)
{
    m_editor.close();
    askDrafter(feedback);
}

void GoalSession::askDrafter(const QString &feedback)
{
    const GoalDraft draft = editedDraft();
    m_saveTimer.stop();
    m_saved = draft;
    m_echoes.append(draft);
    m_feedback = feedback;
    m_awaiting = Awaiting::Drafter;
    m_controller.command(DraftGoal{draft, feedback});
    setExposure(Exposure::Shown);
    emit changed();
}

void GoalSession::accept(bool forOneTurn)
{
    m_editor.close();
    AcceptCriteria command{.objective = m_objective, .criteria = m_editor.criteria()};
    if (const Rubric *rubric = accepted()) {
        command.kind = rubric->kind;
        command.amends = true;
    } else if (m_objective.isEmpty()) {
        command.kind = forOneTurn ? Rubric::Kind::NextTurn : Rubric::Kind::Sticky;
    }
    save();
    m_awaiting = Awaiting::Acceptance;
    send(command);
}

void GoalSession::discard()
{
    if (m_saved)
        m_controller.command(GoalEvent{DraftDiscarded()});
    m_feedback.clear();
    load(std::nullopt);
}

void GoalSession::configureGrader(const GraderConfigured &grader)
{
    m_grader = grader;
    send(GoalEvent{grader});
}

void GoalSession::setUsualGrader(const GraderConfigured &usual)
{
    if (std::exchange(m_usualGrader, usual) != usual)
        emit changed();
}

void GoalSession::send(const GoalCommand &command)
{
    save();
    m_hasQueuedCommand = m_hasQueuedCommand || (!m_atRest && !std::holds_alternative<GoalEvent>(command));
    m_controller.command(command);
    emit changed();
}

bool GoalSession::takeFailure(const Error &error)
{
    if (std::exchange(m_awaiting, Awaiting::Nothing) == Awaiting::Nothing)
        return false;
    emit changed();
    // The thread's own banner offers the remedy for these.
    if (error.kind == Error::NoModel || error.kind == Error::Auth)
        return false;
    setExposure(Exposure::Shown);
    emit failed(error);
    return true;
}

GoalDraft GoalSession::editedDraft() const
{
    return {m_objective, m_editor.criteria(), m_subject == Subject::Standing};
}

void GoalSession::load(const std::optional<GoalDraft> &draft)
{
    const GoalState &goal = state();
    GoalDraft shown = draft.value_or(GoalDraft());
    if (draft) {
        m_subject = draft->amends && goal.standing ? Subject::Standing : Subject::Draft;
    } else if (const Rubric *rubric = goal.current()) {
        m_subject = goal.nextTurn ? Subject::NextTurn : Subject::Standing;
        shown = {rubric->objective, rubric->criteria};
    } else {
        m_subject = goal.nextTurnGradings.isEmpty() ? Subject::Nothing : Subject::EndedTurn;
        const Graded last = goal.nextTurnGradings.value(goal.nextTurnGradings.size() - 1);
        for (const CriterionResult &result : last.results)
            shown.criteria.append(result.criterion);
    }
    m_saved = draft;
    m_objective = shown.objective;
    m_editor.load(shown.criteria);
    m_saveTimer.stop();
}

void GoalSession::save()
{
    m_saveTimer.stop();
    if (m_awaiting != Awaiting::Nothing || (m_subject != Subject::Draft && m_subject != Subject::Standing))
        return;
    const GoalDraft draft = editedDraft();
    const bool isWorthKeeping = m_subject == Subject::Draft ? draft != GoalDraft() : amendment().has_value();
    const std::optional<GoalDraft> wanted = isWorthKeeping ? std::optional(draft) : std::nullopt;
    if (std::exchange(m_saved, wanted) == wanted)
        return;
    if (wanted)
        m_echoes.append(draft);
    m_controller.command(wanted ? GoalEvent{GoalDrafted{draft}} : GoalEvent{DraftDiscarded()});
}

void GoalSession::observe(const Event &event)
{
    // In the middle of a turn, that is how a command fails.
    if (const auto *notice = event.as<Notice>(); notice != nullptr && event.agent.isEmpty())
        takeFailure({Error::Invalid, notice->text});
    if (event.as<GoalEvent>() == nullptr)
        return;
    m_progress.reset();
    observeGoal(event);
    emit changed();
}

void GoalSession::observeGoal(const Event &event)
{
    const auto *status = event.asGoal<GoalStatusChanged>();
    if (const auto *drafted = event.asGoal<GoalDrafted>()) {
        observeDraft(drafted->draft);
    } else if (const auto *tried = event.asGoal<CheckTried>()) {
        m_triedSinceGrading.insert(tried->check);
    } else if (const auto *graded = event.asGoal<Graded>()) {
        m_triedSinceGrading.clear();
        m_agentIsWorking = m_agentIsWorking && graded->verdict == Graded::Verdict::NeedsRevision;
    } else if (const auto *grader = event.asGoal<GraderConfigured>()) {
        m_grader = *grader;
    } else if (event.asGoal<NextTurnRubricEnded>() != nullptr && m_subject == Subject::NextTurn) {
        load(state().draft);
    } else if (event.asGoal<CriteriaAccepted>() != nullptr ||
               (status != nullptr && status->status == GoalStatus::Cleared)) {
        const bool wasOurs = m_awaiting == Awaiting::Acceptance;
        m_awaiting = wasOurs ? Awaiting::Nothing : m_awaiting;
        m_echoes.clear();
        m_feedback.clear();
        // A rubric for one turn leaves any draft in the store, even the one that it was made from.
        if (wasOurs && state().draft)
            discard();
        else
            load(state().draft);
    }
}

void GoalSession::observeDraft(const GoalDraft &draft)
{
    if (const qsizetype echo = m_echoes.indexOf(draft); echo >= 0) {
        m_echoes.remove(0, echo + 1);
        return;
    }
    load(draft);
    if (m_awaiting != Awaiting::Drafter || draft.criteria.isEmpty())
        return;
    m_awaiting = Awaiting::Nothing;
    m_feedback.clear();
    setExposure(Exposure::Shown);
    emit changed();
}

void GoalSession::observeProgress(const Progress &progress)
{
    const auto *ofGoal = std::get_if<GoalProgress>(&progress);
    const bool agentStarts = !m_agentIsWorking && std::holds_alternative<AwaitingModel>(progress);
    if (ofGoal == nullptr && !m_progress && !agentStarts)
        return;
    m_progress = ofGoal != nullptr ? std::optional(*ofGoal) : std::nullopt;
    m_agentIsWorking = m_agentIsWorking || agentStarts;
    m_atRest = false;
    m_hasQueuedCommand = m_hasQueuedCommand && ofGoal == nullptr;
    emit changed();
}

void GoalSession::observeState(ThreadState now)
{
    if (now != ThreadState::Working)
        m_atRest = now == ThreadState::Idle;
    if (now == ThreadState::Idle) {
        m_hasQueuedCommand = false;
        m_awaiting = Awaiting::Nothing;
        m_agentIsWorking = false;
        m_progress.reset();
        m_echoes.clear();
        // If the store has refused a draft, the next save tries again.
        m_saved = state().draft;
    }
    emit changed();
}

} // namespace gatehouse
