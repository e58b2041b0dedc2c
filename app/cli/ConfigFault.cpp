#include "app/cli/ConfigFault.h"

#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/llm/Providers.h"
#include "services/memory/NamedAgents.h"
#include "services/sandbox/providers/Registry.h"
#include "services/skills/Skills.h"

namespace gatehouse {
namespace {

std::optional<Exit> findSpecFault(const QString &flag, const QString &spec, const Config &config)
{
    if (spec.isEmpty())
        return std::nullopt;
    const Result<Provider> provider = parseModelSpec(spec, config).and_then([&](const ModelSpec &read) {
        return findProvider(read.provider, config);
    });
    return provider ? std::nullopt : std::optional(Exit::usage(flag + ": " + provider.error().message));
}

/// Before a sandbox is made or a command run in vain.
Result<> checkSkillExists(const CommandLine &line, const Config &config)
{
    if (line.run.skill.isEmpty())
        return {};
    return chooseThread(line).and_then([&](const ThreadInfo &thread) {
        const QString agent = agentInForce(thread.stored ? thread.agent : line.run.agent, config);
        return findSkills({thread.folder, agent, config.extraSkillFolders}).find(line.run.skill).map([](const Skill &) {
        });
    });
}

} // namespace

std::optional<Exit> findConfigFault(const CommandLine &line, Way way)
{
    const Result<Config> config = loadConfig();
    if (!config) // the window shows this itself, and an editor hears of it with its first prompt
        return way == Way::Headless ? std::optional(Exit::failed(config.error())) : std::nullopt;
    std::ranges::for_each(config->warnings, printWarning);
    if (line.run.scripts.tools && !line.run.scripts.enabled.value_or(config->scripts.enabled))
        return Exit::usage(Tr::tr("--interpreter-tools needs --interpreter."));
    if (std::optional<Exit> fault = findSpecFault("-M/--model", line.run.model.spec, *config))
        return fault;
    if (auto fault = findSpecFault("--auto-classifier-model", line.run.classifierModel.value_or(QString()), *config))
        return fault;
    if (const Result<> exists = checkSkillExists(line, *config); !exists)
        return Exit::failed(exists.error());
    if (line.sandbox && !line.sandbox->provider.isEmpty()) {
        if (const auto provider = findSandboxProvider(line.sandbox->provider, *config); !provider)
            return Exit::usage("--sandbox: " + provider.error().message);
    }
    return findSpecFault("--rubric-model", line.run.graderModel.value_or(QString()), *config);
}

} // namespace gatehouse
