#pragma once

#include "services/agent/TurnContext.h"
#include "services/hooks/Hook.h"
#include "services/hooks/ToolUse.h"

#include <QElapsedTimer>

namespace gatehouse {

class TurnHooks;
struct HookReply;

/// The hooks around one agent's tool calls.
class CallHooks {
public:
    explicit CallHooks(TurnContext &turn);

    /// Whether before() could have anything to say.
    bool guards(const BoundCall &call) const;
    /// Runs the call's PreToolUse hooks, unless they have seen it just as it is now.
    HookSay before(const BoundCall &call);
    /// What before() last gave.
    HookSay said(const BoundCall &call) const { return m_heard.value(call.id).say; }
    /// The call's action, with their word on it.
    Proposal propose(const BoundCall &call, const Action &action);
    /// What stands for a free read before the gate.
    Proposal proposeRead(const BoundCall &call);
    /// Lets the gate turn to the hooks about a batch that these calls have made.
    void attend(Batch &batch, const QList<BoundCall> &calls);

    void noteStart() { m_clock.start(); }
    /// Runs the hooks that follow a call, and gives all that hooks have said about it, to follow its result.
    QString after(const BoundCall &call, const ToolOutcome &outcome);

    /// Fails after a stop, and once a hook has halted the turn.
    Result<> mayGoOn() const;

private:
    struct Heard {
        ToolUse use;
        HookSay say;
        QString remarks;
    };

    /// What matchers are tried on. Unlike useOf(), it does not look at the disk.
    QString subjectOf(const BoundCall &call) const;
    ToolUse useOf(const BoundCall &call) const;
    HookReply run(HookEvent event, const QString &callId, const ToolUse &use, Json fields = Json::object());
    HookSay withinReach(const HookSay &say, const Action &action) const;
    Result<HookSay> beforeAsking(const BoundCall &call, const Action &action);
    HookSay onReplacement(const BoundCall &call, const Action &action);

    TurnContext &m_turn;
    TurnHooks &m_hooks;
    QHash<QString, Heard> m_heard;
    QElapsedTimer m_clock;
};

} // namespace gatehouse
