#include "app/cli/RunFlags.h"

#include "models/Tr.h"
#include "services/gate/CommandRules.h"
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

QStringList commaList(const QString &value)
{
    QStringList entries;
    for (const QString &entry : value.split(','))
        entries.append(entry.trimmed());
    entries.removeAll(QString());
    return entries;
}

Result<> setModelSpec(CommandLine &line, const QString &value)
{
    line.run.model.spec = value.trimmed();
    if (line.run.model.spec.isEmpty())
        return failure(Error::Invalid, Tr::tr("Name a model, as provider:model."));
    return {};
}

Result<> setGoal(CommandLine &line, const QString &value)
{
    line.goal = value.trimmed();
    if (line.goal->isEmpty())
        return failure(Error::Invalid, Tr::tr("The objective is empty. Say what should be achieved."));
    if (line.given.contains("--message"))
        return failure(Error::Invalid, Tr::tr("A goal is the first message, so leave out -m."));
    return {};
}

Result<> setShellAllowList(CommandLine &line, const QString &value)
{
    line.run.shellAllowList = commaList(value);
    if (const Result<CommandRules> rules = CommandRules::parse(*line.run.shellAllowList); !rules)
        return failure(rules.error());
    return {};
}

Result<> setFileTools(CommandLine &line, const QString &value)
{
    const QStringList names = commaList(value.toLower());
    if (names == QStringList{"all"})
        return {};
    if (names.contains("all"))
        return failure(Error::Invalid, Tr::tr("\"all\" cannot be mixed with names. Give one or the other."));

    QStringList known;
    for (const Tool *tool : workspaceTools())
        known.append(tool->spec().name);
    for (const QString &name : names) {
        if (known.contains(name))
            continue;
        const QString problem = Tr::tr("There is no tool \"%1\". The tools are %2.").arg(name, known.join(", "));
        return failure(Error::Invalid, withSuggestion(problem, name, known));
    }
    if (!names.contains("read_file"))
        return failure(Error::Invalid, Tr::tr("The list must include read_file."));
    line.run.fileTools = names;
    return {};
}

QList<RunFlag> offeredFlags()
{
    constexpr std::nullopt_t AnyWay = std::nullopt;
    // clang-format off
    return {
        {{"-M,--model", "SPEC", Tr::tr("The model, as provider:model")}, AnyWay, setModelSpec},
        {{"-r,--resume", "[ID]", Tr::tr("Go on with a thread (default: DIR's newest)")}, AnyWay,
         setText(&CommandLine::resume)},
        {{"-S,--shell-allow-list", "LIST", Tr::tr("Commands that run unasked: \"ls,git status\"")}, AnyWay,
         setShellAllowList},
        {{"--allow-fs-tools", "LIST", Tr::tr("Offer only these tools: \"read_file,grep\"")}, AnyWay, setFileTools},
        {{"--max-retries", "N", Tr::tr("Retries of a failed model request")}, AnyWay,
         setNumber(0, [](CommandLine &line) { return &line.run.model.maxRetries; })},
        {{"--recursion-limit", "N", Tr::tr("The most steps in one turn")}, AnyWay,
         setNumber(1, [](CommandLine &line) { return &line.run.recursionLimit; })},
        {{"-v,--version", "", Tr::tr("Print the version")}, AnyWay, setSwitch(&CommandLine::version)},
        {{"-h,--help", "", Tr::tr("Print this help")}, AnyWay, setSwitch(&CommandLine::help)},

        {{"-m,--message", "TEXT", Tr::tr("Send this first message at once")}, Way::Window,
         setText(&CommandLine::message)},
        {{"--goal", "TEXT", Tr::tr("Draft criteria for this objective, for review")}, Way::Window, setGoal},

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
    };
    // clang-format on
}

/// Recognised, so that a script that passes one learns that it is missing, not that it is misspelt.
QList<RunFlag> lackingFlags()
{
    QList<RunFlag> flags{{{"-y,--auto-approve"}, Way::Window}, {{"--yolo"}, Way::Window}};
    const QString names = "-a,--agent -s,--skill --startup-cmd --profile --model-params --profile-override --acp "
                          "--auto-classifier-model --allow-web --allow-mcp --contain --rubric --rubric-model "
                          "--rubric-max-iterations --sandbox --sandbox-id --sandbox-snapshot-name --sandbox-setup "
                          "--sandbox-upload --sandbox-patch --sandbox-network --sandbox-ttl --mcp-config --no-mcp "
                          "--trust-project-mcp --trust-project-hooks --interpreter --no-interpreter "
                          "--interpreter-tools --default-model --clear-default-model";
    for (const QString &name : names.split(' '))
        flags.append(RunFlag{.flag = {name, "[VALUE]"}});
    return flags;
}

} // namespace

const QList<RunFlag> &runFlags()
{
    static const QList<RunFlag> Flags = offeredFlags() + lackingFlags();
    return Flags;
}

} // namespace gatehouse
