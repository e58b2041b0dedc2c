#include "services/mcp/McpTool.h"

#include "services/mcp/McpResults.h"

#include <QElapsedTimer>

namespace gatehouse {

McpTool::McpTool(McpOffer offer, std::shared_ptr<McpServer> server)
    : m_offer(std::move(offer)),
      m_spec{m_offer.name, m_offer.tool.description, m_offer.tool.schema.parameters},
      m_server(std::move(server))
{
    if (m_spec.description.trimmed().isEmpty())
        m_spec.description = "A tool of the MCP server " + m_offer.server + '.';
    if (m_offer.tool.schema.hadAlternatives)
        m_spec.description += "\nIts parameters belong to several alternatives. Give those of one.";
}

Prepared McpTool::prepare(const Json &arguments, const PrepareContext & /*context*/) const
{
    Json own = Json::object();
    for (const auto &argument : arguments.items()) {
        const QString name = QString::fromStdString(argument.key());
        own[m_offer.tool.schema.renamed.value(name, name).toStdString()] = argument.value();
    }
    McpCall call = m_offer.call();
    if (call.kind == McpCall::Kind::ReadResource) {
        call.name = textOf(own, "uri");
        if (call.name.isEmpty())
            return ToolOutcome{ToolStatus::Failed, "Error: The parameter \"uri\" is required."};
        call.arguments = QString::fromUtf8(dumpJson({{"uri", call.name}}, 2));
    } else if (call.kind == McpCall::Kind::Tool) {
        call.arguments = QString::fromUtf8(dumpJson(own, 2));
    }
    return Action(call);
}

Result<ToolOutcome> McpTool::commit(Permit permit, const Json & /*arguments*/, const CommitContext &context) const
{
    const auto *call = permit.effect<McpCall>();
    if (call == nullptr || call->definition != m_offer.tool.fingerprint)
        return failure(Error::Denied, "The approval is not for this tool.");
    QElapsedTimer clock;
    clock.start();
    bool wasSent = false;
    const Result<Json> result =
        m_server->withSession(m_offer.tool, context.stop, [&](McpSession &session, const Patience &patience) {
            Result<Json> answer = ask(session, *call, context, patience);
            wasSent = answer || answer.error().kind != Error::Lost;
            return answer;
        });
    static constexpr std::array Readers{outcomeOfCall, outcomeOfList, outcomeOfRead};
    ToolOutcome outcome =
        result ? Readers.at(static_cast<std::size_t>(call->kind))(*result) : outcomeOfFailure(result.error(), wasSent);
    outcome.summary.milliseconds = clock.elapsed();
    return outcome;
}

Result<Json> McpTool::ask(McpSession &session, const McpCall &call, const CommitContext &context,
                          const Patience &patience) const
{
    if (call.kind == McpCall::Kind::ReadResource)
        return session.request({"resources/read", {{"uri", call.name}}}, patience);
    if (call.kind == McpCall::Kind::Tool) {
        const Json parameters{{"name", call.name}, {"arguments", parseJson(call.arguments.toUtf8())}};
        return session.request({"tools/call", parameters, parseJson(m_offer.tool.ownSchema), context.showOutput},
                               patience);
    }
    Json all = Json::array();
    for (const auto &[method, member] :
         {std::pair("resources/list", "resources"), std::pair("resources/templates/list", "resourceTemplates")}) {
        Result<Json> some = session.listAll(method, member, patience);
        if (some)
            all.insert(all.end(), some->begin(), some->end());
        else if (some.error().kind != Error::NotFound)
            return some;
    }
    return Result<Json>(tl::in_place, std::move(all));
}

ToolOutcome McpTool::outcomeOfFailure(const Error &error, bool wasSent) const
{
    const QString doubt = wasSent ? " It may have taken effect: check before you repeat it." : "";
    if (error.kind == Error::Cancelled)
        return {wasSent ? ToolStatus::Interrupted : ToolStatus::NotRun, "The call was stopped." + doubt};
    if (error.kind == Error::Timeout && wasSent) {
        return {ToolStatus::Failed,
                QString("Error: the call was cancelled after %1 seconds (mcp.call_timeout).%2")
                    .arg(QString::number(m_server->launch().callTimeout.count()), doubt),
                {.timedOut = true}};
    }
    const bool brokeOff = error.kind == Error::Io || error.kind == Error::Network || error.kind == Error::TooLarge;
    return {ToolStatus::Failed,
            "Error: MCP server " + m_offer.server + ": " + error.message + (brokeOff ? doubt : QString())};
}

} // namespace gatehouse
