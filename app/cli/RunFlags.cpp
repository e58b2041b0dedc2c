#include "app/cli/RunFlags.h"

#include "app/cli/McpFlags.h"
#include "app/cli/SandboxFlags.h"
#include "app/cli/ScriptFlags.h"
#include "models/ToolName.h"
#include "models/Tr.h"
#include "services/cost/Prices.h"
#include "services/gate/CommandRules.h"
#include "services/memory/NamedAgents.h"
#include "services/net/HostList.h"
#include "services/tools/Toolbox.h"

namespace gatehouse {
namespace {

RunFlag::Apply setSwitch(bool CommandLine::*field)
{
    return [field](CommandLine &line, const QString & /*value*/) -> Result<> {
        line.*field = true;
        return {};
    };
}

RunFlag::Apply setText(std::optional<QString> CommandLine::*field)
{
    return [field](CommandLine &line, const QString &value) -> Result<> {
        line.*field = value;
        return {};
    };
}

template <typename Field>
RunFlag::Apply setNumber(int least, Field fieldOf)
{
    return [least, fieldOf](CommandLine &line, const QString &value) {
        return parseNumber(value, least).map([&](int number) { *fieldOf(line) = number; });
    };
}

Result<QString> readModelSpec(const QString &value)
{
    if (value.trimmed().isEmpty())
        return failure(Error::Invalid, Tr::tr("Name a model, as provider:model."));
    return value.trimmed();
}

Result<> setModelSpec(CommandLine &line, const QString &value)
{
    return readModelSpec(value).map([&line](const QString &spec) { line.run.model.spec = spec; });
}

Result<> setModelParameters(CommandLine &line, const QString &value)
{
    // An empty one would pass for none at all.
    line.run.model.parameters = value.trimmed().isEmpty() ? QByteArray("null") : value.toUtf8();
    return requestParameters({}, {}, line.run.model.parameters).map([](const QByteArray &) {});
}

Result<> setMaxCost(CommandLine &line, const QString &value)
{
    return parseDollars(value).map([&line](double dollars) { line.run.maxCost = dollars; });
}

Result<> setGraderSpec(CommandLine &line, const QString &value)
{
    return readModelSpec(value).map([&line](const QString &spec) { line.run.graderModel = spec; });
}

Result<> setRubric(CommandLine &line, const QString &value)
{
    line.rubric = value;
    if (value.trimmed().isEmpty() || value.trimmed() == "@")
        return failure(Error::Invalid, Tr::tr("The rubric is empty. Give criteria as text, or a file as @FILE."));
    return {};
}

Result<> setBase(CommandLine &line, const QString &value)
{
    // An unset variable in a script must not turn the comparison off.
    line.base = value.trimmed();
    if (line.base.isEmpty())
        return failure(Error::Invalid, Tr::tr("Name a commit, such as origin/main."));
    return {};
}

Result<> setGoal(CommandLine &line, const QString &value)
{
    line.goal = value.trimmed();
    if (line.goal->isEmpty())
        return failure(Error::Invalid, Tr::tr("The objective is empty. Say what should be achieved."));
    if (line.given.contains("--message"))
        return failure(Error::Invalid, Tr::tr("A goal is the first message, so leave out -m."));
    if (!line.given.keys().filter("--rubric").isEmpty()) {
        return failure(Error::Invalid, Tr::tr("A goal is for the window, and the --rubric flags are for headless runs. "
                                              "Give one or the other."));
    }
    return {};
}

RunFlag::Apply setMode(Mode mode)
{
    return [mode](CommandLine &line, const QString & /*value*/) -> Result<> {
        if (std::exchange(line.mode, mode))
            return failure(Error::Invalid, Tr::tr("A thread has one mode. Give -y or --yolo, not both."));
        return {};
    };
}

Result<> setClassifierSpec(CommandLine &line, const QString &value)
{
    if (flagsNameSandbox(line))
        return failure(Error::Invalid, Tr::tr("Auto is not available in a sandbox. Leave this flag out."));
    line.run.classifierModel = value.trimmed();
    return {};
}

Result<> setShellAllowList(CommandLine &line, const QString &value)
{
    line.run.shellAllowList = commaList(value);
    if (const Result<CommandRules> rules = CommandRules::parse(*line.run.shellAllowList); !rules)
        return failure(rules.error());
    return {};
}

Result<> setContain(CommandLine &line, const QString & /*value*/)
{
    line.run.contain = true;
    if (flagsNameSandbox(line))
        return failure(Error::Invalid, Tr::tr("It is for commands on this computer. A sandbox needs none."));
    return {};
}

Result<> trustProjectHooks(CommandLine &line, const QString & /*value*/)
{
    line.run.hooks.trustProject = true;
    return {};
}

Result<> setFileTools(CommandLine &line, const QString &value)
{
    const QStringList names = commaList(value.toLower());
    if (names == QStringList{"all"})
        return {};
    if (names.contains("all"))
        return failure(Error::Invalid, Tr::tr("\"all\" cannot be mixed with names. Give one or the other."));

    const QStringList known = workspaceToolNames();
    for (const QString &name : names) {
        if (known.contains(name))
            continue;
        const QString problem = Tr::tr("There is no tool \"%1\". The tools are %2.").arg(name, known.join(", "));
        return failure(Error::Invalid, withSuggestion(problem, name, known));
    }
    if (!names.contains(ToolName::ReadFile))
        return failure(Error::Invalid, Tr::tr("The list must include read_file."));
    line.run.fileTools = names;
    return {};
}

Result<> setAllowedWeb(CommandLine &line, const QString &value)
{
    line.run.allowedWeb = commaList(value);
    if (line.run.allowedWeb.isEmpty())
        return failure(Error::Invalid, Tr::tr("Name the hosts, such as docs.python.org, or all."));
    for (const QString &entry : std::as_const(line.run.allowedWeb)) {
        if (const Result<QString> host = parseHostEntry(entry); !host)
            return failure(host.error());
    }
    return {};
}

Result<> setAgent(CommandLine &line, const QString &value)
{
    line.run.agent = value.trimmed();
    return checkAgentName(line.run.agent);
}

Result<> setSkill(CommandLine &line, const QString &value)
{
    line.run.skill = value.simplified().replace(' ', '-');
    if (line.run.skill.isEmpty())
        return failure(Error::Invalid, Tr::tr("Name a skill. See \"gatehouse skills list\"."));
    if (line.given.contains("--goal"))
        return failure(Error::Invalid, Tr::tr("A goal is the first message, so leave out -s."));
    return {};
}

Result<> setStartupCommand(CommandLine &line, const QString &value)
{
    line.run.startupCommand = value.trimmed();
    return {};
}

QList<RunFlag> offeredFlags()
{
    constexpr std::nullopt_t AnyWay = std::nullopt;
    // clang-format off
    return {
        {{"-M,--model", "SPEC", Tr::tr("As provider:model; more in auth --help")}, AnyWay, setModelSpec},
        {{"-r,--resume", "[ID]", Tr::tr("Go on with a thread (default: DIR's newest)")}, AnyWay,
         setText(&CommandLine::resume)},
        {{"-S,--shell-allow-list", "LIST", Tr::tr("Commands that run unasked: \"ls,git status\"")}, AnyWay,
         setShellAllowList},
        {{"--allow-fs-tools", "LIST", Tr::tr("Offer only these tools: \"read_file,grep\"")}, AnyWay, setFileTools},
        {{"--allow-web", "HOSTS", Tr::tr("Hosts reached unasked: \"a.org,*.b.io\"")}, AnyWay, setAllowedWeb},
        {{"--contain", "", Tr::tr("Commands write only in DIR, with no network")}, AnyWay, setContain},
        {{"--recursion-limit", "N", Tr::tr("The most steps in one turn")}, AnyWay,
         setNumber(1, [](CommandLine &line) { return &line.run.recursionLimit; })},
        {{"--acp", "", Tr::tr("Serve an editor by the Agent Client Protocol")}, Way::Editor, setSwitch(&CommandLine::acp)},
        {{"-v,--version", "", Tr::tr("Print the version")}, AnyWay, setSwitch(&CommandLine::version)},
        {{"-h,--help", "", Tr::tr("Print this help")}, AnyWay, setSwitch(&CommandLine::help)},

        {{"-m,--message", "TEXT", Tr::tr("Send this first message at once")}, Way::Window,
         setText(&CommandLine::message)},
        {{"--new-thread", "", Tr::tr("With no DIR, start one in the latest project")}, Way::Window,
         setSwitch(&CommandLine::newThread)},
        {{"--goal", "TEXT", Tr::tr("Draft criteria for this objective, for review")}, Way::Window, setGoal},
        {{"-y,--auto-approve", "", Tr::tr("Start in Auto: a classifier reviews actions")}, Way::Window,
         setMode(Mode::Auto)},
        {{"--yolo", "", Tr::tr("Start in YOLO: nobody reviews actions")}, Way::Window, setMode(Mode::Yolo)},
        {{"--auto-classifier-model", "SPEC", Tr::tr("The model that reviews in Auto")}, Way::Window, setClassifierSpec},

        {{"-n,--non-interactive", "TEXT", Tr::tr("Run this task, after any piped text, and exit")}, Way::Headless,
         setText(&CommandLine::task)},
        {{"--stdin", "", Tr::tr("Wait for piped text, however long it takes")}, Way::Headless,
         setSwitch(&CommandLine::awaitStdin)},
        {{"-q,--quiet", "", Tr::tr("Print no progress, only warnings and errors")}, Way::Headless,
         setSwitch(&CommandLine::quiet)},
        {{"--no-stream", "", Tr::tr("Hold the agent's text until the end")}, Way::Headless,
         setSwitch(&CommandLine::noStream)},
        {{"--json", "", Tr::tr("Print events, one JSON object a line")}, Way::Headless, setSwitch(&CommandLine::json)},
        {{"--timeout", "SECONDS", Tr::tr("Stop after this long, and exit 124")}, Way::Headless,
         setNumber(1, [](CommandLine &line) { return &line.timeoutSeconds; })},
        {{"--max-turns", "N", Tr::tr("Stop after N model calls, and exit 124")}, Way::Headless,
         setNumber(1, [](CommandLine &line) { return &line.run.maxTurns; })},
        {{"--rubric", "TEXT|@FILE", Tr::tr("Criteria that must all be met to exit 0")}, Way::Headless, setRubric},
        {{"--rubric-model", "SPEC", Tr::tr("The model for criteria that have no check")}, Way::Headless, setGraderSpec},
        {{"--rubric-max-iterations", "N", Tr::tr("The most gradings (default: 5)")}, Way::Headless,
         setNumber(1, [](CommandLine &line) { return &line.run.maxIterations; })},
    };
    // clang-format on
}

/// Recognised, so that a script that passes one learns that it is missing, not that it is misspelt.
QList<RunFlag> lackingFlags()
{
    QList<RunFlag> flags;
    const QString names = "--profile-override --default-model --clear-default-model --summarization-model "
                          "--show-reasoning --no-tracing -e,--extension --trust-project-extensions --update "
                          "--prerelease --auto-update --install --uninstall --package";
    for (const QString &name : names.split(' '))
        flags.append(RunFlag{.flag = {name, "[VALUE]"}});
    return flags;
}

} // namespace

QList<Flag> flagsOf(const QList<RunFlag> &table)
{
    QList<Flag> flags;
    for (const RunFlag &entry : table)
        flags.append(entry.flag);
    return flags;
}

QList<RunFlag> modelFlags()
{
    return {
        {{"--model-params", "JSON", Tr::tr("Merged into each request to the model")}, std::nullopt, setModelParameters},
        {{"--max-retries", "N", Tr::tr("Retries of a failed model request")},
         std::nullopt,
         setNumber(0, [](CommandLine &line) { return &line.run.model.maxRetries; })},
        {{"--max-cost", "DOLLARS", Tr::tr("Stop once the thread has cost this much")}, std::nullopt, setMaxCost}};
}

QList<RunFlag> agentFlags()
{
    return {{{"-a,--agent", "NAME", Tr::tr("Use this agent's memory and skills")}, std::nullopt, setAgent},
            {{"-s,--skill", "NAME", Tr::tr("Start with this skill")}, std::nullopt, setSkill},
            {{"--startup-cmd", "CMD", Tr::tr("Run this command first")}, std::nullopt, setStartupCommand}};
}

QList<RunFlag> hookFlags()
{
    return {
        {{"--trust-project-hooks", "", Tr::tr("Run the project's hooks unreviewed")}, std::nullopt, trustProjectHooks}};
}

const QList<RunFlag> &runFlags()
{
    static const QList<RunFlag> Flags = offeredFlags() + modelFlags() + agentFlags() + mcpFlags() + hookFlags() +
                                        scriptFlags() + sandboxFlags() + lackingFlags();
    return Flags;
}

const QList<RunFlag> &gradeFlags()
{
    static const QList<RunFlag> Flags = [] {
        const auto shared = [](const QString &name) {
            return *std::ranges::find(runFlags(), name, [](const RunFlag &entry) { return entry.flag.name(); });
        };
        const RunFlag base{.flag = {"--base", "REF", Tr::tr("Trust the rubric and tests of this commit")},
                           .apply = setBase};
        return QList{shared("--rubric"),       base,
                     shared("--rubric-model"), shared("--model"),
                     shared("--timeout"),      shared("--json"),
                     shared("--help")};
    }();
    return Flags;
}

} // namespace gatehouse
