#include "services/hooks/CallHooks.h"

#include "services/gate/CommandCoverage.h"
#include "services/gate/McpRules.h"
#include "services/hooks/TurnHooks.h"
#include "services/mcp/McpTools.h"
#include "services/subagents/Crew.h"

namespace gatehouse {
namespace {

QString toolNameOf(const BoundCall &call)
{
    if (call.tool != nullptr)
        return call.tool->spec().name;
    return call.conversationTool != nullptr ? call.conversationTool->spec.name : QString();
}

/// By its server's own names, which the model may know in another spelling. Nothing for any other call.
std::optional<ToolUse> mcpUseOf(const BoundCall &call, const TurnContext &turn)
{
    if (!isMcpTool(call.tool))
        return std::nullopt;
    const Prepared prepared = call.tool->prepare(call.arguments, turn.preparing(turn.workspace));
    const auto *action = std::get_if<Action>(&prepared);
    const McpCall *mcp = action != nullptr ? action->as<McpCall>() : nullptr;
    if (mcp == nullptr)
        return std::nullopt;
    const QString tool = mcpToolOf(*mcp).sliced(mcp->server.size() + 1);
    return ToolUse{"mcp__" + mcp->server + "__" + tool, parseJson(mcp->arguments.toUtf8())};
}

/// To hooks, a redirect is a call of its own.
BoundCall judgedCall(BoundCall call, const Action &action)
{
    if (const auto *request = action.as<WebRequest>(); request != nullptr && !request->redirectedFrom.isEmpty())
        call.arguments["url"] = request->url;
    return call;
}

/// Why it counts as a failure, if it does.
std::optional<QString> failureOf(const ToolOutcome &outcome)
{
    if (outcome.status != ToolStatus::Done || outcome.summary.timedOut)
        return outcome.content;
    if (const qint64 code = outcome.summary.exitCode.value_or(0); code != 0)
        return QString("Command exited with non-zero status code %1").arg(code);
    return std::nullopt;
}

} // namespace

CallHooks::CallHooks(TurnContext &turn) : m_turn(turn), m_hooks(turn.crew.hooks())
{
    m_clock.start();
}

bool CallHooks::guards(const BoundCall &call) const
{
    return m_hooks.listensTo(HookEvent::PreToolUse, subjectOf(call));
}

HookSay CallHooks::before(const BoundCall &call)
{
    if (!guards(call) && !m_heard.contains(call.id))
        return {};
    const ToolUse use = useOf(call);
    if (m_heard.value(call.id).use != use) {
        const HookReply reply = run(HookEvent::PreToolUse, call.id, use);
        m_heard.insert(call.id, {use, reply.say, hookRemarks(HookEvent::PreToolUse, reply)});
    }
    return m_heard.value(call.id).say;
}

Proposal CallHooks::propose(const BoundCall &call, const Action &action)
{
    return {call.id, action, withinReach(before(judgedCall(call, action)), action)};
}

Proposal CallHooks::proposeRead(const BoundCall &call)
{
    const Json input = m_heard.value(call.id).use.input;
    const QString path = textOf(input, "file_path", textOf(input, "path"));
    return {call.id, Action(SecretRead{path.isEmpty() ? m_turn.workspace.folder() : path}), said(call), true};
}

void CallHooks::attend(Batch &batch, const QList<BoundCall> &calls)
{
    const auto callOf = [calls](const Proposal &proposal) {
        return *std::ranges::find(calls, proposal.callId, &BoundCall::id);
    };
    batch.beforeAsking = [this, callOf](const Proposal &proposal) {
        return beforeAsking(callOf(proposal), proposal.action);
    };
    batch.onReplacement = [this, callOf](const Proposal &proposal) {
        return onReplacement(callOf(proposal), proposal.action);
    };
}

QString CallHooks::after(const BoundCall &call, const ToolOutcome &outcome)
{
    QString remarks = m_heard.take(call.id).remarks;
    const bool hasRun = !call.mistake && (outcome.status == ToolStatus::Done || outcome.status == ToolStatus::Failed ||
                                          outcome.summary.timedOut);
    const std::optional<QString> error = failureOf(outcome);
    const HookEvent event = error ? HookEvent::PostToolUseFailure : HookEvent::PostToolUse;
    if (hasRun && m_hooks.listensTo(event, subjectOf(call))) {
        Json fields{{"duration_ms", outcome.summary.milliseconds.value_or(m_clock.elapsed())}};
        if (error)
            fields.update({{"error", *error}, {"is_interrupt", false}});
        else
            fields["tool_response"] = {{"type", "tool"},
                                       {"name", toolNameOf(call)},
                                       {"tool_call_id", call.id},
                                       {"status", "success"},
                                       {"content", outcome.content}};
        remarks += hookRemarks(event, run(event, call.id, useOf(call), std::move(fields)));
    }
    noteStart();
    return remarks;
}

Result<> CallHooks::mayGoOn() const
{
    return m_hooks.mayGoOn();
}

QString CallHooks::subjectOf(const BoundCall &call) const
{
    const std::optional<ToolUse> mcp = mcpUseOf(call, m_turn);
    return mcp ? mcp->name : hookNameOfTool(toolNameOf(call));
}

ToolUse CallHooks::useOf(const BoundCall &call) const
{
    const std::optional<ToolUse> mcp = mcpUseOf(call, m_turn);
    return mcp ? *mcp : toolUseOf(toolNameOf(call), call.arguments, m_turn.workspace);
}

HookReply CallHooks::run(HookEvent event, const QString &callId, const ToolUse &use, Json fields)
{
    fields.update({{"tool_name", use.name}, {"tool_input", use.input}, {"tool_use_id", callId}});
    HookReply reply = m_hooks.run(m_turn.journal.conversation().agent(), {event, use.name, std::move(fields)});
    if (reply.halt)
        reply.say.takeIfStricter({HookSay::Kind::Deny, *reply.halt});
    return reply;
}

/// The rules do not mark a command that names a secret file: they only fail to cover it. So does a hook's allow.
HookSay CallHooks::withinReach(const HookSay &say, const Action &action) const
{
    const auto *command = action.as<Command>();
    const bool overreaches = say.kind == HookSay::Kind::Allow && command != nullptr &&
                             !namesOnlyOrdinaryPaths(*command, m_turn.workspace, m_turn.paths);
    return overreaches ? HookSay() : say;
}

Result<HookSay> CallHooks::beforeAsking(const BoundCall &call, const Action &action)
{
    if (!m_hooks.listensTo(HookEvent::PermissionRequest, subjectOf(call)))
        return HookSay();
    const HookSay say = run(HookEvent::PermissionRequest, call.id, useOf(judgedCall(call, action))).say;
    return mayGoOn().map([&] { return withinReach(say, action); });
}

/// Only a denial counts: the user has just decided on exactly these changes.
HookSay CallHooks::onReplacement(const BoundCall &call, const Action &action)
{
    const auto *changes = action.as<ChangeSet>();
    for (const FileChange &file : changes != nullptr ? changes->files : QList<FileChange>()) {
        for (const ToolUse &use : toolUsesOf(file, toolNameOf(call))) {
            for (const HookEvent event : {HookEvent::PreToolUse, HookEvent::PermissionRequest}) {
                if (HookSay say = run(event, call.id, use).say; say.kind == HookSay::Kind::Deny)
                    return say;
            }
        }
    }
    return {};
}

} // namespace gatehouse
