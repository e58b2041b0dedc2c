#include "app/cli/McpFlags.h"
#include "app/commands/Subcommand.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "models/transcript/CallDescription.h"
#include "services/agent/OfferedTools.h"
#include "services/config/Config.h"
#include "services/gate/CommandCoverage.h"
#include "services/gate/Policy.h"
#include "services/gate/SavedRules.h"
#include "services/gate/ThreadMode.h"
#include "services/mcp/McpTools.h"
#include "services/net/HostList.h"
#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"
#include "services/subagents/TaskTool.h"
#include "services/text/Invisible.h"
#include "services/web/WebTools.h"
#include "services/workspace/LocalWorkspace.h"

#include <QDir>

namespace gatehouse {
namespace {

QString ruleThatAsks(AskReason reason)
{
    static const QMap<AskReason, QString> Names{{AskReason::SecretFile, "secret file"},
                                                {AskReason::ProtectedPath, "protected path"},
                                                {AskReason::OutsideProject, "outside the project"},
                                                {AskReason::ReadOnlyFile, "read-only file"},
                                                {AskReason::DenyRule, "a deny rule may apply"}};
    return Names.value(reason, "Manual");
}

Report reportOf(const Verdict &verdict)
{
    const QString name = QStringList{"allow", "classify", "ask", "deny"}.at(static_cast<int>(verdict.kind));
    QString rule = verdict.kind == Verdict::Kind::Ask ? ruleThatAsks(verdict.reason) : verdict.rule;
    if (verdict.kind == Verdict::Kind::Classify)
        rule = "Auto";
    const QString text = QString(name + ": " + rule + '\n' + verdict.explanation).trimmed();
    return {revealInvisible(text) + '\n', {{"verdict", name}, {"rule", rule}, {"detail", verdict.explanation}}};
}

Report judgeCall(const BoundCall &call, const Policy &policy)
{
    const Verdict free{.kind = Verdict::Kind::Allow, .rule = "never gated"};
    if (call.mistake && call.mistake->status == ToolStatus::Refused)
        return reportOf({.kind = Verdict::Kind::Deny, .rule = "not offered", .explanation = call.mistake->content});
    if (call.mistake)
        return {.exit = Exit::usage(call.mistake->content.section("Error: ", -1))};
    if (call.tool == nullptr)
        return reportOf(free);

    const Prepared prepared = call.tool->prepare(call.arguments, {policy.files, policy.paths, {}, {}});
    if (const auto *outcome = std::get_if<ToolOutcome>(&prepared)) {
        if (call.is(Tool::Kind::Read) && outcome->status != ToolStatus::Refused)
            return reportOf(free);
        return reportOf(
            {.kind = Verdict::Kind::Deny, .rule = "never reaches the gate", .explanation = outcome->content});
    }
    Verdict verdict = policy.judge(std::get<Action>(prepared));
    const auto *command = std::get<Action>(prepared).as<Command>();
    if (command != nullptr && verdict.kind == Verdict::Kind::Ask && !policy.commands.entries().isEmpty()) {
        if (const auto covering = rulesCovering(*command, policy.commands, policy.files, policy.paths); !covering)
            verdict.explanation = covering.error().message;
    }
    return reportOf(verdict);
}

Result<Report> explainPolicy(const Arguments &arguments)
{
    const QMap<QString, Mode> modes{{"manual", Mode::Manual}, {"auto", Mode::Auto}, {"headless", Mode::Headless}};
    const QString mode = arguments.flags.value("--mode", "manual");
    if (!modes.contains(mode))
        return Report{
            .exit = Exit::usage(withSuggestion(Tr::tr("--mode is manual, auto or headless."), mode, modes.keys()))};
    if (!arguments.flags.contains("--tool"))
        return Report{.exit = Exit::usage(Tr::tr("Name the tool with --tool, and give its arguments with --args."))};

    const Result<Config> config = loadConfig();
    const Result<QList<Rule>> rules = withStore(storedRules);
    if (!config || !rules)
        return failure(config ? rules.error() : config.error());
    const auto listOf = [&arguments](const char *flag, const QStringList &otherwise) {
        return arguments.flags.contains(flag) ? commaList(arguments.flags.value(flag)) : otherwise;
    };
    const Result<CommandRules> commands = CommandRules::parse(listOf("--shell-allow-list", config->shellAllowList));
    if (!commands)
        return Report{.exit = Exit::usage(commands.error().message)};

    for (const QString &entry : listOf("--allow-web", {})) {
        if (const Result<QString> host = parseHostEntry(entry); !host)
            return Report{.exit = Exit::usage("--allow-web: " + host.error().message)};
    }
    const Result<McpOptions> mcp = mcpOptionsFrom(arguments.flags);
    if (!mcp)
        return Report{.exit = Exit::usage(mcp.error().message)};

    const LocalWorkspace files(QDir::currentPath());
    const PathRules paths(files);
    const GoalState goal;
    const Policy policy{.mode = modes.value(mode),
                        .commands = *commands,
                        .paths = paths,
                        .files = files,
                        .goal = goal,
                        .webHosts = listOf("--allow-web", {}),
                        .saved = rulesOfThread(*rules, ThreadInfo::create(files.folder())),
                        .mcpTools = mcp->allowed};
    const WebTools web(*config, policy.webHosts, std::make_shared<ThreadMode>());
    OfferedTools tools({.headless = policy.mode == Mode::Headless}, web.offered() << &taskTool());
    // Only a server can say what its tools are.
    McpTools servers({.mcp = *mcp}, *config, files.folder());
    if (callKindOf(arguments.flags.value("--tool")) == CallKind::Other)
        tools.setMcpTools(servers.current([](const Progress &) {}, {}));
    for (const QString &notice : servers.notices())
        printWarning(notice);
    return judgeCall(
        tools.bind({.name = arguments.flags.value("--tool"), .arguments = arguments.flags.value("--args", "{}")}),
        policy);
}

} // namespace

Subcommand policyCommand()
{
    const QList<Flag> flags{{"--mode", "MODE", Tr::tr("manual (default), auto or headless")},
                            {"--tool", "NAME", Tr::tr("The tool that is called")},
                            {"--args", "JSON", Tr::tr("Its arguments")},
                            {"-S,--shell-allow-list", "LIST", Tr::tr("As for a run")},
                            {"--allow-web", "HOSTS", Tr::tr("As for a run")}};
    return {"policy",
            Tr::tr("Ask what the gate would do with a call"),
            {{"explain", "", Tr::tr("Print the verdict and its rule; runs nothing"), explainPolicy,
              flags + mcpFlagsNamed({"--allow-mcp", "--mcp-config", "--trust-project-mcp"})}}};
}

} // namespace gatehouse
