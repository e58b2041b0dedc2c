#include "app/headless/JsonPrinter.h"

#include "app/terminal/Output.h"
#include "models/Overloaded.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/reports/CriteriaText.h"
#include "services/store/EventJson.h"

#include <cmath>

namespace gatehouse {
namespace {

Json progressToJson(const Progress &progress)
{
    const Overloaded convert{
        [](const AwaitingModel &) { return Json{{"type", "model_request"}}; },
        [](const TextDelta &delta) { return Json{{"type", "text_delta"}, {"text", delta.text}}; },
        [](const ReasoningDelta &delta) { return Json{{"type", "reasoning_delta"}, {"text", delta.text}}; },
        [](const CallStreaming &call) { return Json{{"type", "call_streaming"}, {"name", call.toolName}}; },
        [](const RetryScheduled &retry) {
            return Json{{"type", "retry_scheduled"},
                        {"cause", maskSecrets(retry.cause)},
                        {"attempt", retry.attempt},
                        {"limit", retry.limit},
                        {"at", retry.at.toUTC().toString(Qt::ISODateWithMs)}};
        },
        [](const CommandOutput &output) {
            return Json{{"type", "command_output"}, {"call_id", output.callId}, {"tail", output.tail}};
        },
        [](const Classifying &) { return Json{{"type", "classifying"}}; }, // a headless run has no Auto
        [](const Checkpointing &) { return Json{{"type", "checkpointing"}}; },
        [](const Waiting &waiting) {
            static constexpr std::array Causes{"summary", "hook", "mcp_servers"};
            const char *cause = Causes.at(static_cast<std::size_t>(waiting.what));
            return Json{{"type", "waiting"}, {"for", cause}, {"message", waiting.message}};
        },
        [](const GoalProgress &goal) {
            static constexpr std::array Stages{"drafting", "comparing", "checking", "judging"};
            const char *stage = Stages.at(static_cast<std::size_t>(goal.stage));
            return Json{{"type", "goal_progress"}, {"stage", stage}, {"check", goal.check}, {"tail", goal.tail}};
        },
        [](const SubagentProgress &subagent) {
            Json line = std::visit([](const auto &step) { return progressToJson(step); }, subagent.step);
            return Json{{"type", "subagent_progress"}, {"agent", subagent.agent}, {"step", std::move(line)}};
        },
    };
    return std::visit(convert, progress);
}

Json textOrNull(const QString &text)
{
    return text.isEmpty() ? Json() : Json(text);
}

Json billToJson(const Bill &bill)
{
    static constexpr double Precision = 1e9;
    Json usage = usageToJson(bill.usage());
    const std::optional<double> cost = bill.cost();
    usage["cost_usd"] = cost ? Json(std::round(*cost * Precision) / Precision) : Json();
    return usage;
}

Json criteriaToJson(const QList<CriterionResult> &results)
{
    Json list = Json::array();
    for (const CriterionResult &result : results) {
        list.push_back({{"text", result.criterion.text},
                        {"status", nameOf(result.status)},
                        {"check", textOrNull(result.criterion.check)},
                        {"exit_code", result.run && result.run->exitCode ? Json(*result.run->exitCode) : Json()},
                        {"evidence", evidenceFor(result)}});
    }
    return list;
}

} // namespace

Result<> JsonPrinter::begin(const ThreadInfo &thread)
{
    return printJson({{"type", "start"},
                      {"schema_version", JsonSchemaVersion},
                      {"version", GATEHOUSE_VERSION},
                      {"thread_id", textOrNull(thread.id)},
                      {"folder", thread.folder},
                      {"resumed", thread.stored}});
}

Result<> JsonPrinter::show(const Event &event)
{
    return printJson(eventToJson(event));
}

Result<> JsonPrinter::show(const Progress &progress)
{
    return m_withProgress ? printJson(progressToJson(progress)) : Result<>();
}

Result<> JsonPrinter::end(const RunSummary &summary, const Exit &exit)
{
    return printJson({{"type", "result"},
                      {"schema_version", JsonSchemaVersion},
                      {"status", exit.status},
                      {"exit_code", exit.code},
                      {"error", exit.errorJson()},
                      {"thread_id", textOrNull(summary.threadId)},
                      {"text", summary.text},
                      {"criteria", criteriaToJson(summary.criteria)},
                      {"usage", billToJson(summary.bill)}});
}

} // namespace gatehouse
