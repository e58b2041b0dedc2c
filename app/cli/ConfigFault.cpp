#include "app/cli/ConfigFault.h"

#include "app/terminal/Output.h"
#include "services/llm/Providers.h"
#include "services/sandbox/providers/Registry.h"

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

} // namespace

std::optional<Exit> findConfigFault(const CommandLine &line, Way way)
{
    const Result<Config> config = loadConfig();
    if (!config) // the window shows this itself
        return way == Way::Headless ? std::optional(Exit::failed(config.error())) : std::nullopt;
    std::ranges::for_each(config->warnings, printWarning);
    if (std::optional<Exit> fault = findSpecFault("-M/--model", line.run.model.spec, *config))
        return fault;
    if (auto fault = findSpecFault("--auto-classifier-model", line.run.classifierModel.value_or(QString()), *config))
        return fault;
    if (line.sandbox && !line.sandbox->provider.isEmpty()) {
        if (const auto provider = findSandboxProvider(line.sandbox->provider, *config); !provider)
            return Exit::usage("--sandbox: " + provider.error().message);
    }
    return findSpecFault("--rubric-model", line.run.graderModel.value_or(QString()), *config);
}

} // namespace gatehouse
