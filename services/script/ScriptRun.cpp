#include "services/script/ScriptRun.h"

#include "models/ToolName.h"
#include "services/agent/CallRunner.h"
#include "services/base/Masking.h"
#include "services/script/ScriptEngine.h"
#include "services/script/ScriptTool.h"
#include "services/subagents/Crew.h"
#include "services/text/OutputBuffer.h"
#include "services/tools/ToolSupport.h"

namespace gatehouse {
namespace {

class ScriptRun {
public:
    ScriptRun(const ScriptTool &tool, TurnContext &turn, const std::function<ToolOutcome()> &latestResult)
        : m_tool(tool), m_turn(turn), m_latestResult(latestResult), m_engine(tool.settings()), m_runner(turn)
    {
    }

    ToolOutcome run(const QString &code)
    {
        QStringList names;
        for (const ToolSpec &spec : m_turn.tools.specs()) {
            if (m_tool.exposes(spec.name))
                names.append(spec.name);
        }
        const Result<> ended = m_engine.start(code, names).and_then([this] { return serveCalls(); });

        QStringList parts{m_engine.output()};
        if (!ended)
            parts << "Error: " + ended.error().message << (m_calls > 0 ? "What its calls did stays done." : "");
        // The engine takes these for patterns that match nothing, and says no more.
        if (code.contains("(?<") || code.contains("\\p{", Qt::CaseInsensitive))
            parts << "[In this engine, a regular expression with lookbehind, named groups or \\p gives wrong results.]";
        parts << m_remarks.text().trimmed();
        parts.removeAll(QString());
        ToolOutcome outcome{.content = parts.isEmpty() ? "[No output.]" : parts.join('\n')};
        if (m_calls > 0)
            outcome.summary.count = m_calls;
        if (!ended) {
            outcome.status = ended.error().kind == Error::Cancelled ? ToolStatus::Interrupted : ToolStatus::Failed;
            outcome.summary.timedOut = ended.error().kind == Error::Timeout;
        }
        return outcome;
    }

private:
    Result<> serveCalls()
    {
        while (true) {
            const Result<std::optional<ToolCall>> next = m_engine.nextCall(m_turn.stop);
            if (!next)
                return failure(next.error());
            const std::optional<ToolCall> &call = *next;
            if (!call)
                return {};
            if (m_calls == m_tool.settings().maxCalls) {
                return failure(Error::TooLarge,
                               QString("A script may make %1 calls (interpreter.max_ptc_calls).").arg(m_calls));
            }
            ++m_calls;
            if (const Result<> answered = runCall(*call); !answered)
                return answered;
            m_engine.answer(withRemarksTaken(m_latestResult(), call->name));
        }
    }

    Result<> runCall(const ToolCall &call)
    {
        Reply reply{.calls = {call}};
        m_turn.crew.claimIds(reply.calls);
        QList<Payload> events{AssistantMessage{reply}};
        const QList<ToolSpec> &specs = m_turn.tools.specs();
        if (std::ranges::find(specs, call.name, &ToolSpec::name) != specs.end() && !m_tool.exposes(call.name)) {
            const QString why = call.name == ToolName::Script ? "one script cannot start another"
                                                              : "--interpreter-tools leaves it out. Call it yourself";
            const QString refusal = QString("Refused: a script cannot call `%1`: %2.").arg(call.name, why);
            events.append(ToolFinished{reply.calls.first().id, {ToolStatus::Refused, refusal}});
        }
        return m_turn.journal.recordAll(events, {}).and_then([this] { return m_runner.runOpenCalls(); });
    }

    /// What the user or a hook says of a call is for the model. The script would take it for data, or drop it.
    ToolOutcome withRemarksTaken(ToolOutcome outcome, const QString &toolName)
    {
        const QString remarks = maskSecrets(m_runner.remarks());
        if (!remarks.isEmpty() && outcome.content.endsWith(remarks)) {
            outcome.content.chop(remarks.size());
            const QString about = QString("[On its call %1, to %2:] ").arg(m_calls).arg(toolName);
            m_remarks.append(QString(about + remarks.trimmed() + '\n').toUtf8());
        }
        return outcome;
    }

    const ScriptTool &m_tool;
    TurnContext &m_turn;
    const std::function<ToolOutcome()> &m_latestResult;
    ScriptEngine m_engine;
    CallRunner m_runner;
    OutputBuffer m_remarks;
    int m_calls = 0;
};

} // namespace

ToolOutcome runScript(const QString &code, TurnContext &turn, const std::function<ToolOutcome()> &latestResult)
{
    const auto *tool = dynamic_cast<const ScriptTool *>(turn.tools.bind({.name = ToolName::Script}).tool);
    if (tool == nullptr)
        return failedOutcome({Error::Denied, "Scripts are turned off."});
    return ScriptRun(*tool, turn, latestResult).run(code);
}

} // namespace gatehouse
