#include "app/commands/AgentScope.h"
#include "app/commands/KeyStatus.h"
#include "app/commands/Subcommand.h"
#include "app/terminal/Desktop.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/agent/RunOptions.h"
#include "services/base/Folders.h"
#include "services/base/Log.h"
#include "services/base/Masking.h"
#include "services/hooks/HookFile.h"
#include "services/mcp/McpListing.h"
#include "services/memory/Memory.h"
#include "services/sandbox/providers/Registry.h"
#include "services/store/ThreadStore.h"
#include "services/subagents/Definitions.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace gatehouse {
namespace {

struct Finding {
    enum Status { Ok, Warning, Failed, Skipped };

    QString check;
    Status status = Ok;
    QString detail; ///< What was found, and the remedy if one is needed.
};

QString statusName(Finding::Status status)
{
    return QStringList{"ok", "warning", "failed", "skipped"}.at(status);
}

Finding examineConfig(const Result<Config> &config)
{
    if (!config)
        return {"config", Finding::Failed, config.error().message};
    if (!config->warnings.isEmpty())
        return {"config", Finding::Warning, config->warnings.join(' ')};
    const bool absent = config->file.isEmpty();
    return {"config", Finding::Ok, absent ? Tr::tr("Defaults, as there is no %1.").arg(configFile()) : config->file};
}

Finding examineStore()
{
    const auto threads = withStore([](const ThreadStore &store) { return store.list(); });
    if (!threads)
        return {"store", Finding::Failed, threads.error().message};
    const QString count = Tr::tr("%n thread(s) in %1", nullptr, static_cast<int>(threads->size()));
    return {"store", Finding::Ok, count.arg(ThreadStore::file())};
}

/// Asks only for the list of models, which costs nothing.
Finding examineServer(const ModelInUse &model, const Config &config)
{
    // Without these, the list holds only what the server itself offers.
    Config unlisted = config;
    for (ProviderSettings &settings : unlisted.providers)
        settings.models.clear();
    const Result<QStringList> offered = listModels({.provider = model.provider.name}, unlisted);
    if (!offered) { // not every server has such a list
        const bool answered = offered.error().kind == Error::NotFound;
        return {"server", answered ? Finding::Warning : Finding::Failed, offered.error().message};
    }
    const QString address = QUrl(model.provider.baseUrl).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    if (offered->contains(model.spec.model) || offered->contains(model.spec.model + ":latest"))
        return {"server", Finding::Ok, Tr::tr("%1 offers the model.").arg(address)};
    const QString problem = Tr::tr("%1 answers, but does not list %2.").arg(address, model.spec.model);
    return {"server", Finding::Warning, withSuggestion(problem, model.spec.model, *offered)};
}

QString describeLocalServers(const Config &config)
{
    QString text;
    for (const LocalServer &server : findLocalServers(config)) {
        if (!server.models.isEmpty()) {
            const ModelSpec spec{server.provider.name, server.models.first()};
            text += ' ' + Tr::tr("%1 is running: try -M %2.").arg(server.provider.displayName, spec.toString());
        }
    }
    return text;
}

QList<Finding> examineModel(const ModelChoice &choice, const Result<Config> &config)
{
    const auto skipped = [](const QString &check) {
        return Finding{check, Finding::Skipped, Tr::tr("Mend the failure above first.")};
    };
    if (!config)
        return {skipped("model"), skipped("key"), skipped("server")};
    const Result<ModelInUse> model = modelInUse(choice, *config);
    if (!model) {
        const QString hint = model.error().kind == Error::NoModel ? describeLocalServers(*config) : QString();
        return {{"model", Finding::Failed, model.error().message + hint}, skipped("key"), skipped("server")};
    }
    const bool keyless = lacksKey(model->provider, model->key);
    return {{"model", Finding::Ok, model->spec.toString()},
            {"key", keyless ? Finding::Failed : Finding::Ok, describeKey(model->provider, model->key)},
            keyless ? skipped("server") : examineServer(*model, *config)};
}

Finding examineProgram(const QString &package, const QString &program)
{
    const QString path = QStandardPaths::findExecutable(program);
    if (!path.isEmpty())
        return {package, Finding::Ok, path};
    return {package, Finding::Failed, Tr::tr("%1 is not on PATH. Install the package %2.").arg(program, package)};
}

/// Only a warning, as all else works without one.
Finding examineSandbox(const Result<Config> &config)
{
    if (!config)
        return {"sandbox", Finding::Skipped, Tr::tr("Mend the failure above first.")};
    const Result<ProviderInfo> info =
        findSandboxProvider(config->sandboxes.defaultProvider, *config).map([](const auto &provider) {
            return provider->describe({});
        });
    if (!info || !info->problem.isEmpty())
        return {"sandbox", Finding::Warning, info ? info->problem : info.error().message};
    return {"sandbox", Finding::Ok, info->origin.name + ": " + info->summary};
}

/// Only a warning, as a broken file disables nothing but itself.
Finding examineInstructions(const Result<Config> &config)
{
    const Result<SkillScope> scope = config.and_then([](const Config &read) { return scopeHere({}, read); });
    if (!scope)
        return {"skills", config ? Finding::Failed : Finding::Skipped,
                config ? scope.error().message : Tr::tr("Mend the failure above first.")};
    const QList<MemoryFile> memory = standingMemory(InstructionReader(scope->folder), scope->agent);
    const SkillSet skills = findSkills(*scope);
    const SubagentSet subagents = findSubagents(scope->folder, scope->agent);
    QStringList problems = skills.problems + subagents.problems;
    std::ranges::transform(memory, std::back_inserter(problems), &MemoryFile::problem);
    problems.removeAll(QString());
    if (!problems.isEmpty())
        return {"skills", Finding::Warning, joinSentences(problems)};
    return {"skills", Finding::Ok,
            Tr::tr("Skills: %1. Memory files: %2. Subagents: %3.")
                .arg(skills.skills.size())
                .arg(memory.size())
                .arg(subagents.inForce().size())};
}

/// Nothing if there are none.
QList<Finding> examineHooks()
{
    QList<Finding> findings;
    for (const HookFile &file : readHookFiles(projectRoot(QDir::current().canonicalPath()))) {
        for (const QString &fault : file.list.faults)
            findings.append({"hooks", Finding::Failed, fault});
        for (const QString &warning : file.list.warnings)
            findings.append({"hooks", Finding::Warning, warning});
        const QString standing = QString("%1 (%2)").arg(file.path, file.describeStanding());
        if (!file.runs() && file.standing != HookFile::Standing::Declined)
            findings.append({"hooks", Finding::Warning, Tr::tr("%1: run \"gatehouse hooks trust\".").arg(standing)});
        else if (file.list.faults.isEmpty())
            findings.append({"hooks", Finding::Ok, standing});
    }
    return findings;
}

/// Nothing if the files are sound. No server is started.
QList<Finding> examineMcpFiles(const Result<Config> &config)
{
    const McpListing listing = listMcpServers(QDir::currentPath(), {}, config.value_or(Config()));
    QStringList problems = listing.problems;
    std::ranges::transform(listing.entries, std::back_inserter(problems), &McpEntry::problem);
    problems.removeAll(QString());
    return problems.isEmpty() ? QList<Finding>() : QList<Finding>{{"mcp", Finding::Warning, joinSentences(problems)}};
}

Finding examineDisplay()
{
    const Result<QString> desktop = findDesktop();
    return desktop ? Finding{"display", Finding::Ok, *desktop}
                   : Finding{"display", Finding::Warning, desktop.error().message};
}

Result<Report> runDoctor(const Arguments &arguments)
{
    const Result<Config> config = loadConfig();
    QList<Finding> findings{examineConfig(config), examineStore()};
    findings << examineModel({.spec = arguments.flags.value("--model")}, config) << examineProgram("ripgrep", "rg")
             << examineProgram("bash", "bash") << examineSandbox(config) << examineInstructions(config)
             << examineHooks() << examineMcpFiles(config) << examineDisplay();

    Json checks = Json::array();
    QList<QStringList> rows;
    for (const Finding &finding : std::as_const(findings)) {
        const QString detail = maskSecrets(finding.detail);
        checks.push_back({{"name", finding.check}, {"status", statusName(finding.status)}, {"detail", detail}});
        rows.append(QStringList{statusName(finding.status), finding.check, detail.simplified()});
    }
    const bool healthy = std::ranges::count(findings, Finding::Failed, &Finding::status) == 0;
    return Report{versionText() + '\n' + alignColumns(rows) + Tr::tr("The log is %1.").arg(logFile()) + '\n',
                  {{"version", GATEHOUSE_VERSION}, {"healthy", healthy}, {"checks", checks}, {"log", logFile()}},
                  Exit{.code = healthy ? 0 : 1}};
}

} // namespace

Subcommand doctorCommand()
{
    const QList<Flag> flags{{"-M,--model", "SPEC", Tr::tr("Check this model, not the configured one")}};
    return {"doctor",
            Tr::tr("Check the set-up and say how to mend it"),
            {{"", "", Tr::tr("Run every check; exits 1 if one fails"), runDoctor, flags}}};
}

} // namespace gatehouse
