#pragma once

#include "models/Event.h"
#include "models/goal/GoalState.h"
#include "services/context/ContextRecord.h"

#include <QHash>
#include <QSet>

namespace gatehouse {

/// A call that has no result yet.
struct OpenCall {
    enum class Stage { Called, Proposed, Decided, Started };

    ToolCall call;
    Stage stage = Stage::Called;

    /// The truthful result, if nothing more is to become of it.
    ToolFinished abandoned() const;
};

/// The fold over a thread's log that the agent works from. A resumed thread and a live one are built alike.
class Conversation {
public:
    /// The main agent's, or that of the subagent with this path.
    explicit Conversation(QString agent = {}) : m_agent(std::move(agent)) {}

    void apply(const Event &event);

    const QString &agent() const { return m_agent; }
    /// How many other agents have been started.
    int subagentCount() const { return m_subagentCount; }

    const ContextRecord &context() const { return m_context; }
    /// The summary, if there is one, and every message that it does not stand for.
    History history() const;
    const QList<OpenCall> &openCalls() const { return m_openCalls; }
    /// The user's own command, from its start to its result.
    const std::optional<UserCommand> &openCommand() const { return m_openCommand; }
    /// What the agent said along with its latest calls.
    const QString &intent() const { return m_intent; }

    const QString &lastRequest() const { return m_lastRequest; }

    Mode mode() const { return m_situation.mode; }
    const ThreadSandbox &sandbox() const { return m_sandbox; }
    const GoalState &goal() const { return m_goal; }
    /// Whether the agent has written or run anything since the current rubric was last graded.
    bool actedSinceGrading() const { return m_goal.nextTurn ? m_actedSinceGrading : m_actedSinceStandingGrading; }
    bool workedSinceAcceptance() const { return m_workedSinceAcceptance; }
    /// The rubric for one turn has had its turn, and is kept only for Continue.
    bool isRubricSpent() const { return m_goal.nextTurn && m_rubricSpent && !m_midTurn; }
    /// The file or folder that a call was let through the gate for; empty if there is none.
    QString gatedPathOf(const QString &callId) const { return m_gatedPaths.value(callId); }

    /// The turn that an event would belong to. Changes of the goal, and their actions, also happen between turns.
    int turnOf(const Payload &payload) const;
    bool isMidTurn() const { return m_midTurn; }
    /// A turn that only holds a word for the agent, such as that files were restored, has no reply.
    bool hasRepliedInTurn() const { return m_repliedInTurn; }
    /// A review or a form is open, and nothing is running.
    bool awaitsPerson() const;
    /// Those of other agents' calls too.
    const QSet<QString> &callIds() const { return m_callIds; }
    bool hasNoticed(const QString &text) const { return m_notices.contains(text); }

private:
    void on(const UserMessage &message);
    void on(const FileAttached &file);
    void on(const AssistantMessage &message);
    void on(const ActionProposed &proposed) { advance(proposed.callId, OpenCall::Stage::Proposed); }
    void on(const ActionDecided &decided) { advance(decided.callId, OpenCall::Stage::Decided); }
    void on(const ActionStarted &started) { advance(started.callId, OpenCall::Stage::Started); }
    void on(const ToolFinished &finished);
    void on(const TodosUpdated &update);
    void on(const Notice &notice) { m_notices.insert(notice.text); }
    void on(const Hint &hint);
    void on(const SubagentStarted &started) { add({.text = started.brief}, ContextEntry::Kind::Prompt); }
    void on(const TurnEnded &end);
    void on(const GoalEvent &event);
    void on(const SandboxAttached &attached);
    void on(const HostRefused & /*refused*/) {} // the command's own output tells the model
    void on(const ModeChanged &change) { m_situation.mode = change.mode; }
    void on(const Classified & /*request*/) {}
    void on(const Overruled &overruled);
    void on(const Checkpoint & /*checkpoint*/) {}
    void on(const Rewound &rewind);
    void on(const Compacted &compacted);
    void on(const UserCommand &command) { m_openCommand = command; }
    void on(const InstructionsLoaded &loaded);

    void overhear(const Event &event);
    void finishCommand(const UserCommand &command, const ToolOutcome &outcome);
    void add(Message message, ContextEntry::Kind kind = ContextEntry::Kind::Other);
    void addPictures(const ToolFinished &finished);
    void advance(const QString &callId, OpenCall::Stage stage);

    QString m_agent;
    ContextRecord m_context;
    Situation m_situation;
    std::optional<UserCommand> m_openCommand;
    QStringList m_latestCallIds;
    QHash<QString, ToolCall> m_othersCalls;
    int m_subagentCount = 0;
    QList<OpenCall> m_openCalls;
    QList<Message> m_waitingPictures;
    QString m_intent;
    QString m_lastRequest;
    QSet<QString> m_callIds;
    QSet<QString> m_notices;
    QHash<QString, QString> m_gatedPaths;
    GoalState m_goal;
    ThreadSandbox m_sandbox;
    qint64 m_sequence = 0; ///< Of the event being applied.
    int m_turn = 0;
    bool m_midTurn = false;
    bool m_repliedInTurn = false;
    bool m_foldsRewound = false; ///< The event being applied adds nothing to the history.
    bool m_actedSinceGrading = false;
    bool m_actedSinceStandingGrading = false;
    bool m_workedSinceAcceptance = false;
    bool m_rubricSpent = false;
};

} // namespace gatehouse
