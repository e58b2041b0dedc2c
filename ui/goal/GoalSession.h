#pragma once

#include "models/Event.h"
#include "models/Progress.h"
#include "models/ThreadInfo.h"
#include "models/goal/Amendment.h"
#include "models/goal/CriteriaModel.h"
#include "models/goal/GoalCommand.h"
#include "models/goal/GoalReport.h"

#include <QSet>
#include <QTimer>

namespace gatehouse {

class ThreadController;

/// One thread's goal as the window holds it: the criteria being edited, kept in step with the store, and the commands
/// that are under way. It has no widgets, so it works whether or not the panel has ever been opened.
class GoalSession : public QObject {
    Q_OBJECT

public:
    /// What the editor holds. A draft without an objective is a rubric's.
    enum class Subject { Nothing, Draft, Standing, NextTurn, EndedTurn };
    enum class Awaiting { Nothing, Drafter, Acceptance };
    enum class Exposure { Hidden, IfThereIsRoom, Shown };

    /// Make it before `controller.open()`.
    explicit GoalSession(ThreadController &controller);
    /// Saves the edits that still wait.
    ~GoalSession() override;
    Q_DISABLE_COPY_MOVE(GoalSession)

    ThreadController &controller() { return m_controller; }
    CriteriaModel &editor() { return m_editor; }
    [[nodiscard]] const GoalState &state() const;
    [[nodiscard]] Subject subject() const { return m_subject; }
    [[nodiscard]] Awaiting awaiting() const { return m_awaiting; }
    [[nodiscard]] const QString &objective() const { return m_objective; }
    /// The words of a redraft that has failed, has been stopped, or is still under way.
    [[nodiscard]] const QString &unansweredFeedback() const { return m_feedback; }
    /// The thread's own, or else what its first acceptance would take.
    [[nodiscard]] GraderConfigured grader() const;
    [[nodiscard]] const std::optional<GoalProgress> &progress() const { return m_progress; }
    [[nodiscard]] bool isAgentWorking() const { return m_agentIsWorking; }
    /// Like an idle thread, but the moment that it takes to save a draft does not count as work.
    [[nodiscard]] bool isAtRest() const { return m_atRest; }
    /// A command has been sent that the agent's work holds up.
    [[nodiscard]] bool hasQueuedCommand() const { return m_hasQueuedCommand; }
    [[nodiscard]] GoalPhase phase() const { return phaseOf(state(), m_agentIsWorking); }
    [[nodiscard]] bool isEditable() const;

    /// The accepted criteria that the editor started from, or null.
    [[nodiscard]] const Rubric *accepted() const;
    [[nodiscard]] QList<Graded> gradings() const;
    /// Set while the editor differs from accepted criteria.
    [[nodiscard]] std::optional<Amendment> amendment() const;
    /// One for each of the editor's rows.
    [[nodiscard]] QList<CriterionReport> reports() const;

    [[nodiscard]] Exposure exposure() const { return m_exposure; }
    void setExposure(Exposure exposure);

    void startGoal(const QString &objective);
    /// Opens an empty draft to be written by hand.
    void startRubric();
    void setObjective(const QString &objective);
    /// Asks the drafter again, about what the editor holds.
    void redraft(const QString &feedback);
    /// Puts the editor's criteria in force. `forOneTurn` matters only for a new rubric.
    void accept(bool forOneTurn = false);
    /// Drops the draft, or the edits of accepted criteria.
    void discard();
    void configureGrader(const GraderConfigured &grader);
    /// That of the settings.
    void setUsualGrader(const GraderConfigured &usual);
    void send(const GoalCommand &command);

    /// Says whether the error answers a command of the panel's, which then shows it.
    bool takeFailure(const Error &error);

signals:
    void changed();
    void exposureChanged();
    /// The last moment at which the session is whole.
    void closing();
    void failed(const gatehouse::Error &error);
    void reviewRequested();
    void fileRequested(const QString &path);
    void graderPickerRequested();

private:
    [[nodiscard]] GoalDraft editedDraft() const;
    void load(const std::optional<GoalDraft> &draft);
    void save();
    void askDrafter(const QString &feedback);
    void observe(const Event &event);
    void observeGoal(const Event &event);
    void observeDraft(const GoalDraft &draft);
    void observeProgress(const Progress &progress);
    void observeState(ThreadState now);

    ThreadController &m_controller;
    CriteriaModel m_editor;
    QString m_objective;
    QString m_feedback;
    std::optional<GraderConfigured> m_grader; ///< Ahead of the store, so that a second setting keeps the first.
    GraderConfigured m_usualGrader;
    Subject m_subject = Subject::Nothing;
    Awaiting m_awaiting = Awaiting::Nothing;
    Exposure m_exposure = Exposure::Hidden;

    QTimer m_saveTimer;
    std::optional<GoalDraft> m_saved; ///< What the store holds once it has caught up.
    QList<GoalDraft> m_echoes;        ///< Sent, and not yet heard back. They must not overwrite newer edits.

    std::optional<GoalProgress> m_progress;
    QSet<QString> m_triedSinceGrading;
    bool m_agentIsWorking = false;
    bool m_atRest = true;
    bool m_hasQueuedCommand = false;
};

} // namespace gatehouse
