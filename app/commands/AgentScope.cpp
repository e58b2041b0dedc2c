#include "app/commands/AgentScope.h"

#include "models/Tr.h"
#include "services/memory/NamedAgents.h"
#include "services/text/Lines.h"

#include <QDir>

namespace gatehouse {

Flag agentFlag()
{
    return {"-a,--agent", "NAME", Tr::tr("For this agent, not the default one")};
}

Result<SkillScope> scopeHere(const QString &agent, const Config &config)
{
    SkillScope scope{QDir::currentPath(), agentInForce(agent, config), config.extraSkillFolders};
    if (scope.folder.isEmpty())
        return failure(Error::NotFound, Tr::tr("The current folder no longer exists. Change to another."));
    return checkAgentName(scope.agent).map([&scope] { return std::move(scope); });
}

std::function<Result<Report>(const Arguments &)> inScope(Result<Report> (*run)(const Arguments &, const SkillScope &))
{
    return [run](const Arguments &arguments) -> Result<Report> {
        const QString agent = arguments.flags.value("--agent").trimmed();
        if (const Result<> named = checkAgentName(agent); !named && arguments.flags.contains("--agent"))
            return Report{.exit = Exit::usage("-a/--agent: " + named.error().message)};
        return loadConfig()
            .and_then([&agent](const Config &config) { return scopeHere(agent, config); })
            .and_then([&](const SkillScope &scope) { return run(arguments, scope); });
    };
}

QString ownerName(Owner owner)
{
    return owner == Owner::User ? "user" : "project";
}

QString describeProblems(const QStringList &problems)
{
    constexpr qsizetype LongestProblem = 2000;
    QString text;
    for (const QString &problem : problems)
        text += problem.isEmpty() ? QString() : QString(oneLine(problem, LongestProblem) + '\n');
    return text.isEmpty() ? text : QString('\n' + text);
}

} // namespace gatehouse
