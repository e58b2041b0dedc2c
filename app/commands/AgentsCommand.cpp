#include "app/cli/ScriptFlags.h"
#include "app/commands/AgentScope.h"
#include "models/Tr.h"
#include "services/memory/Memory.h"
#include "services/memory/NamedAgents.h"
#include "services/subagents/Definitions.h"
#include "services/text/Lines.h"

namespace gatehouse {
namespace {

constexpr qsizetype LongestListedPath = 1000;

Result<Report> listNamedAgents(const Arguments & /*arguments*/, const SkillScope &scope)
{
    QStringList names = listAgents() << scope.agent;
    names.removeDuplicates();
    Json data = Json::array();
    QList<QStringList> rows{{Tr::tr("NAME"), {}, Tr::tr("FILES")}};
    for (const QString &name : std::as_const(names)) {
        const QStringList files = belongingsOf(name);
        data.push_back(
            {{"name", name}, {"is_default", name == scope.agent}, {"folders", agentFolders(name)}, {"files", files}});
        rows.append(QStringList{name, name == scope.agent ? Tr::tr("default") : QString(),
                                files.isEmpty() ? Tr::tr("none yet") : files.join(", ")});
    }
    return Report{alignColumns(rows), data};
}

Result<Report> showAgent(const Arguments & /*arguments*/, const SkillScope &scope)
{
    const SubagentSet set = findSubagents(scope.folder, scope.agent);
    QStringList problems = set.problems;
    QStringList remarks;
    Json memory = Json::array();
    Json subagents = Json::array();
    QList<QStringList> rows;
    for (const MemoryFile &file : standingMemory(InstructionReader(scope.folder), scope.agent)) {
        memory.push_back({{"path", file.path}, {"source", ownerName(file.owner)}, {"text", file.text}});
        rows.append(QStringList{Tr::tr("Memory"), describeState(file), oneLine(file.path, LongestListedPath)});
        problems.append(file.problem);
    }
    for (const SubagentDefinition &definition : set.definitions) {
        subagents.push_back({{"name", definition.name},
                             {"description", definition.description},
                             {"model", definition.model},
                             {"path", definition.file},
                             {"source", ownerName(definition.trustable ? Owner::Project : Owner::User)},
                             {"trusted", definition.trust == Trust::Trusted}});
        rows.append(QStringList{Tr::tr("Subagent %1").arg(oneLine(definition.name)), set.describeState(definition),
                                oneLine(definition.file, LongestListedPath)});
        remarks += definition.remarks;
    }
    problems.removeAll(QString());
    const QString none = Tr::tr("The agent %1 has no memory or subagents here.").arg(scope.agent) + '\n';
    return Report{(rows.isEmpty() ? none : alignColumns(rows)) + describeProblems(problems + remarks),
                  {{"agent", scope.agent}, {"memory", memory}, {"subagents", subagents}, {"problems", problems}}};
}

Result<QString> memoryToCopy(const QString &source, const SkillScope &scope)
{
    if (const Result<> named = checkAgentName(source); !named)
        return failure(named.error());
    const InstructionReader reader(scope.folder);
    QStringList texts;
    for (const MemoryFile &file : standingMemory(reader, source)) {
        if (file.owner != Owner::User)
            continue;
        const Result<QString> text = reader.read(file.path, file.owner);
        if (!text)
            return failure(text.error().kind, file.problem);
        texts.append(*text);
    }
    if (texts.isEmpty())
        return failure(Error::NotFound, Tr::tr("The agent %1 has no memory to copy.").arg(source));
    return texts.join('\n');
}

Result<Report> resetNamedAgent(const Arguments &arguments, const SkillScope &scope)
{
    if (!arguments.flags.contains("--agent"))
        return Report{.exit = Exit::usage(Tr::tr("Name the agent to reset, with --agent NAME."))};
    const bool dryRun = arguments.flags.contains("--dry-run");
    const Result<QString> memory =
        arguments.flags.contains("--target") ? memoryToCopy(arguments.flags["--target"], scope) : QString();
    const auto reset = [&](const QString &text) {
        return dryRun ? Result<QStringList>(belongingsOf(scope.agent)) : resetAgent(scope.agent, text);
    };
    return memory.and_then(reset).map([&](const QStringList &paths) {
        const QString heading = dryRun ? Tr::tr("Would reset the agent %1.") : Tr::tr("The agent %1 starts afresh.");
        QString text = heading.arg(scope.agent) + '\n';
        for (const QString &path : paths)
            text += (dryRun ? Tr::tr("Would set aside %1") : Tr::tr("Set aside as %1")).arg(path) + '\n';
        return Report{text, {{"agent", scope.agent}, {"reset", !dryRun}, {"set_aside", paths}}};
    });
}

Result<Report> trustSubagent(const Arguments &arguments, const SkillScope &scope)
{
    const QString &name = arguments.operands.first();
    const QList<Trustable> things = trustableSubagents(scope.folder);
    const auto thing = std::ranges::find(things, name, &Trustable::name);
    if (thing == things.end()) {
        return failure(Error::NotFound,
                       Tr::tr(R"(This project defines no subagent "%1". See "gatehouse agents show".)").arg(name));
    }
    const bool trusted = !arguments.flags.contains("--revoke");
    return setTrusted(*thing, trusted).map([&] {
        const QString line =
            trusted ? Tr::tr("%1 is trusted, for as long as it stays as it is.") : Tr::tr("%1 is not trusted.");
        return Report{line.arg(thing->file) + '\n', {{"name", name}, {"path", thing->file}, {"trusted", trusted}}};
    });
}

} // namespace

Subcommand agentsCommand()
{
    const QList<Flag> resetFlags{{"-a,--agent", "NAME", Tr::tr("The agent, which may be a new one")},
                                 {"--target", "SOURCE", Tr::tr("Start with a copy of that agent's memory")},
                                 {"--dry-run", "", Tr::tr("Only say which")}};
    const QList<Flag> trustFlags{{"--revoke", "", Tr::tr("Withdraw the trust")}};
    return {"agents",
            Tr::tr("Manage named agents, memory and subagents"),
            {{"list,ls", "", Tr::tr("List the named agents"), inScope(listNamedAgents)},
             {"show", "", Tr::tr("List the memory and subagents here"), inScope(showAgent), {agentFlag()}},
             {"reset", "", Tr::tr("Set an agent's files aside"), inScope(resetNamedAgent), resetFlags},
             {"trust", "NAME", Tr::tr("Trust a subagent of this project"), inScope(trustSubagent), trustFlags}},
            {},
            '\n' + describeFlagsOfRun(scriptFlags())};
}

} // namespace gatehouse
