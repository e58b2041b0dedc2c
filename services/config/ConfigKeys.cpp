#include "services/config/ConfigKeys.h"

#include "services/base/Json.h"
#include "services/llm/Effort.h"

#include <cmath>

namespace gatehouse {
namespace {

template <auto Member>
void setValue(Config &config, const QStringList & /*key*/, const Json &value)
{
    value.get_to(config.*Member);
}

template <auto Member, typename As = QString>
void setForProvider(Config &config, const QStringList &key, const Json &value)
{
    config.providers[key.at(2)].*Member = value.get<As>();
}

void setProviderRetries(Config &config, const QStringList &key, const Json &value)
{
    config.providers[key.at(1)].maxRetries = value.get<int>();
}

void setContextWindow(Config &config, const QStringList &key, const Json &value)
{
    config.providers[key.at(2)].contextWindows.insert(key.size() > 5 ? key.at(4) : QString(), value.get<qint64>());
}

/// Sets one value, at any depth, in the text of a JSON object.
void setNested(QByteArray &stored, QStringList path, const Json &value)
{
    Json patch = value;
    while (!path.isEmpty())
        patch = Json::object({{path.takeLast().toStdString(), patch}});
    Json parameters = stored.isEmpty() ? Json::object() : parseJson(stored);
    parameters.merge_patch(patch);
    stored = dumpJson(parameters);
}

/// Within `params`, a table is for one model, unless it is a parameter that the APIs take as an object.
void setParameter(Config &config, const QStringList &key, const Json &value)
{
    static const QStringList wrappers{"extra_body", "model_kwargs"};
    static const QStringList objects{"cache_control",    "chat_template_kwargs",
                                     "logit_bias",       "metadata",
                                     "options",          "output_config",
                                     "provider",         "prompt_cache_options",
                                     "reasoning",        "response_format",
                                     "stream_options",   "thinking",
                                     "tool_choice",      "web_search_options",
                                     "generationConfig", "generation_config",
                                     "thinking_config",  "text"};
    QStringList path = key.sliced(4);
    const bool forModel = path.size() > 1 && !objects.contains(path.first()) && !wrappers.contains(path.first());
    QByteArray &stored = config.providers[key.at(2)].parameters[forModel ? path.takeFirst() : QString()];
    if (path.size() > 1 && wrappers.contains(path.first()))
        path.removeFirst();
    setNested(stored, path, value);
}

void setMaxCost(Config &config, const QStringList & /*key*/, const Json &value)
{
    config.maxCost = value.get<double>();
}

/// What the user leaves out is not a number, and so never taken for free.
template <auto Member>
void setPrice(Config &config, const QStringList &key, const Json &value)
{
    QMap<QString, Price> &prices = config.providers[key.at(2)].prices;
    const QString model = key.size() > 5 ? key.at(4) : QString();
    Price price = prices.value(model, {NAN, NAN});
    price.*Member = value.get<double>();
    prices.insert(model, price);
}

void setModelsEffort(Config &config, const QStringList &key, const Json &value)
{
    const QString &spec = key.last();
    if (spec.contains(':'))
        setNested(config.providers[spec.section(':', 0, 0)].parameters[spec.section(':', 1)], {"reasoning_effort"},
                  value);
}

void setResponsesApi(Config &config, const QStringList &key, const Json &value)
{
    const QString protocol = key.at(2) == "azure_openai" ? "azure" : "openai";
    config.providers[key.at(2)].protocol = value.get<bool>() ? QString(protocol + "-responses") : protocol;
}

/// Those within `params` are dcode's spellings, and come ahead of the pattern for any parameter.
QList<ConfigKey> modelKeys()
{
    const ValueRule text;
    const ValueRule dollars{ValueRule::Type::Dollars};
    const ValueRule effort{.choices = effortLevels()};
    QList<ConfigKey> keys{
        {"models.effort", effort, setValue<&Config::effort>, "EFFORT"},
        {"models.max_cost", dollars, setMaxCost, "MAX_COST"},
        {"effort.by_model.*", effort, setModelsEffort},
        {"models.providers.*.api_version", text, setForProvider<&ProviderSettings::apiVersion>},
        {"models.providers.*.params.api_version", text, setForProvider<&ProviderSettings::apiVersion>},
        {"models.providers.*.params.use_responses_api", {ValueRule::Type::Flag}, setResponsesApi},
    };
    for (const QString &table : QStringList{"models.providers.*.prices.", "models.providers.*.prices.*."}) {
        keys.append({table + "input", dollars, setPrice<&Price::input>});
        keys.append({table + "output", dollars, setPrice<&Price::output>});
        keys.append({table + "cached_input", dollars, setPrice<&Price::cachedInput>});
        keys.append({table + "cache_write", dollars, setPrice<&Price::cacheWrite>});
    }
    return keys;
}

template <auto Member>
void setForCheckpoints(Config &config, const QStringList & /*key*/, const Json &value)
{
    value.get_to(config.checkpoints.*Member);
}

template <auto Member>
void setForContext(Config &config, const QStringList & /*key*/, const Json &value)
{
    value.get_to(config.context.*Member);
}

template <auto Member>
void setForSandboxes(Config &config, const QStringList & /*key*/, const Json &value)
{
    value.get_to(config.sandboxes.*Member);
}

template <auto Member, typename As = QString>
void setForSandboxProvider(Config &config, const QStringList &key, const Json &value)
{
    config.sandboxes.providers[key.at(2)].*Member = value.get<As>();
}

void setSandboxParameter(Config &config, const QStringList &key, const Json &value)
{
    setNested(config.sandboxes.providers[key.at(2)].parameters, key.sliced(4), value);
}

template <auto Member>
void setForScripts(Config &config, const QStringList & /*key*/, const Json &value)
{
    value.get_to(config.scripts.*Member);
}

QList<ConfigKey> scriptKeys()
{
    using Type = ValueRule::Type;
    using Own = ScriptSettings;
    return {
        {"interpreter.enable_interpreter", {Type::Flag}, setForScripts<&Own::enabled>, {}, "false"},
        {"interpreter.ptc", {Type::List}, setForScripts<&Own::tools>, {}, R"(["safe"])"},
        {"interpreter.timeout_seconds", {Type::Integer, 1, 3600}, setForScripts<&Own::timeoutSeconds>, {}, "5"},
        {"interpreter.memory_limit_mb", {Type::Integer, 8, 16'384}, setForScripts<&Own::memoryMebibytes>, {}, "64"},
        {"interpreter.max_ptc_calls", {Type::Integer, 0, 100'000}, setForScripts<&Own::maxCalls>, {}, "256"},
        {"interpreter.max_result_chars",
         {Type::Integer, 1, 50'000},
         setForScripts<&Own::maxResultCharacters>,
         {},
         "4000"},
    };
}

template <auto Member>
void setForMcp(Config &config, const QStringList & /*key*/, const Json &value)
{
    value.get_to(config.mcp.*Member);
}

QList<ConfigKey> mcpKeys()
{
    const ValueRule list{ValueRule::Type::List};
    const ValueRule seconds{ValueRule::Type::Integer, 1, 86'400};
    return {{"mcp.disabled_servers", list, setForMcp<&McpSettings::disabledServers>, {}, "[]"},
            {"mcp.disabled_project_servers", list, setForMcp<&McpSettings::disabledProjectServers>,
             "DISABLED_PROJECT_MCP_SERVERS", "[]"},
            {"mcp.start_timeout", seconds, setForMcp<&McpSettings::startTimeoutSeconds>, {}, "30"},
            {"mcp.call_timeout", seconds, setForMcp<&McpSettings::callTimeoutSeconds>, {}, "600"}};
}

QList<ConfigKey> sandboxKeys()
{
    using Type = ValueRule::Type;
    using Boxes = SandboxSettings;
    using Box = SandboxProviderSettings;
    const ValueRule text;
    const ValueRule list{Type::List};
    return {
        {"sandboxes.default", text, setForSandboxes<&Boxes::defaultProvider>, "SANDBOX_DEFAULT", R"("local")"},
        {"sandboxes.pass_env", list, setForSandboxes<&Boxes::passEnvironment>, {}, "[]"},
        {"sandboxes.start_timeout",
         {Type::Integer, 1, 86'400},
         setForSandboxes<&Boxes::startTimeoutSeconds>,
         "SANDBOX_START_TIMEOUT",
         "180"},
        {"sandboxes.toolchains", list, setForSandboxes<&Boxes::toolchains>, {}, "[]"},
        {"sandboxes.ttl", {Type::Integer, 0, 31'536'000}, setForSandboxes<&Boxes::ttlSeconds>, {}, "86400"},
        {"sandboxes.providers.*.command", {Type::Command}, setForSandboxProvider<&Box::command, QStringList>},
        {"sandboxes.providers.*.working_dir", text, setForSandboxProvider<&Box::workingFolder>},
        {"sandboxes.providers.*.package", text, setForSandboxProvider<&Box::package>},
        {"sandboxes.providers.*.supports_sandbox_id",
         {Type::Flag},
         setForSandboxProvider<&Box::supportsSandboxId, bool>},
        {"sandboxes.providers.*.supports_snapshot_name",
         {Type::Flag},
         setForSandboxProvider<&Box::supportsSnapshotName, bool>},
        {"sandboxes.providers.*.params.**", {Type::Anything}, setSandboxParameter},
    };
}

QList<ConfigKey> providerKeys()
{
    using Type = ValueRule::Type;
    using Own = ProviderSettings;
    const ValueRule text;
    const ValueRule list{Type::List};
    const ValueRule retries{Type::Integer, 0, 100};
    const ValueRule tokens{Type::Integer, 1, 1'000'000'000};
    return {
        {"models.providers.*.enabled", {Type::Flag}, setForProvider<&Own::enabled, bool>},
        {"models.providers.*.display_name", text, setForProvider<&Own::displayName>},
        {"models.providers.*.protocol", text, setForProvider<&Own::protocol>},
        {"models.providers.*.base_url", text, setForProvider<&Own::baseUrl>},
        {"models.providers.*.base_url_env", text, setForProvider<&Own::baseUrlVariable>},
        {"models.providers.*.api_key_env", text, setForProvider<&Own::keyVariable>},
        {"models.providers.*.api_key_url", text, setForProvider<&Own::keyPage>},
        {"models.providers.*.proxy", text, setForProvider<&Own::proxy>},
        {"models.providers.*.models", list, setForProvider<&Own::models, QStringList>},
        {"models.providers.*.timeout", {Type::Integer, 1, 86'400}, setForProvider<&Own::timeoutSeconds, int>},
        {"models.providers.*.params.**", {Type::Anything}, setParameter},
        {"models.providers.*.profile.max_input_tokens", tokens, setContextWindow},
        {"models.providers.*.profile.*.max_input_tokens", tokens, setContextWindow},
        {"retries.max_retries", retries, setValue<&Config::maxRetries>, "MAX_RETRIES", "5"},
        {"retries.*.max_retries", retries, setProviderRetries},
    };
}

} // namespace

const QList<ConfigKey> &configKeys()
{
    using Type = ValueRule::Type;
    static const ValueRule text;
    static const ValueRule list{Type::List};
    static const QList<ConfigKey> keys =
        modelKeys() + providerKeys() +
        QList<ConfigKey>{
            {"models.default", text, setValue<&Config::defaultModel>, "MODEL"},
            {"models.recent", text, setValue<&Config::recentModel>},
            {"models.local_servers", list, setValue<&Config::localServers>, "LOCAL_SERVERS",
             R"(["ollama","lmstudio","llamacpp","vllm"])"},
            {"models.auto_classifier", text, setValue<&Config::classifierModel>, "AUTO_CLASSIFIER_MODEL"},
            {"models.auto_classifier_timeout",
             {Type::Integer, 1, 300},
             setValue<&Config::classifierTimeoutSeconds>,
             "AUTO_CLASSIFIER_TIMEOUT",
             "20"},
            {"network.proxy", text, setValue<&Config::proxy>, "PROXY"},
            {"network.no_proxy", list, setValue<&Config::noProxy>, "NO_PROXY", "[]"},
            {"web.searxng_url", text, setValue<&Config::searxngUrl>, "SEARXNG_URL"},
            {"web.tavily_url", text, setValue<&Config::tavilyUrl>, "TAVILY_URL", R"("https://api.tavily.com")"},
            {"web.private_hosts", list, setValue<&Config::privateHosts>, "PRIVATE_HOSTS", "[]"},
            {"shell.allow_list", list, setValue<&Config::shellAllowList>, "SHELL_ALLOW_LIST", "[]"},
            {"experimental.auto_mode", {Type::Flag}, setValue<&Config::autoMode>, {}, "false"},
            {"startup.mode", {.choices = {"manual", "auto"}}, setValue<&Config::startupMode>, {}, R"("manual")"},
            {"runtime.recursion_limit",
             {Type::Integer, 1, 100'000},
             setValue<&Config::recursionLimit>,
             "RECURSION_LIMIT",
             "2000"},
            {"shell.contain", {Type::Flag}, setValue<&Config::contain>, {}, "false"},
            {"context.auto_compact", {Type::Flag}, setForContext<&ContextSettings::autoCompact>, {}, "true"},
            {"context.compact_at_percent",
             {Type::Integer, 20, 95},
             setForContext<&ContextSettings::compactAtPercent>,
             {},
             "85"},
            {"context.summary_model", {Type::Text}, setForContext<&ContextSettings::summaryModel>},
            {"checkpoints.enabled", {Type::Flag}, setForCheckpoints<&CheckpointSettings::enabled>, {}, "true"},
            {"checkpoints.max_age_days",
             {Type::Integer, 1, 3650},
             setForCheckpoints<&CheckpointSettings::maxAgeDays>,
             {},
             "30"},
            {"checkpoints.max_size_mib",
             {Type::Integer, 1, 1'000'000},
             setForCheckpoints<&CheckpointSettings::maxMebibytes>,
             {},
             "2048"},
            {"agents.default", text, setValue<&Config::defaultAgent>},
            {"memory.auto_save", {Type::Flag}, setValue<&Config::autoSaveMemory>, {}, "true"},
            {"skills.extra_allowed_dirs", list, setValue<&Config::extraSkillFolders>, {}, "[]"},
            {"goals.grader_model", text, setValue<&Config::graderModel>},
            {"goals.max_iterations", {Type::Integer, 1, 100}, setValue<&Config::maxIterations>, {}, "5"},
            {"ui.language",
             {.choices = {"system", "en", "zh_cn"}},
             setValue<&Config::language>,
             "LANGUAGE",
             R"("system")"},
            {"ui.zoom", {Type::Integer, SmallestZoom, LargestZoom}, setValue<&Config::zoomPercent>, {}, "100"},
            {"ui.notifications", {Type::Flag}, setValue<&Config::notifications>, {}, "true"},
            {"ui.editor", text, setValue<&Config::editor>, "EDITOR"},
            {"ui.theme", {.choices = {"system", "light", "dark"}}, setValue<&Config::theme>, "THEME", R"("system")"},
        } +
        mcpKeys() + sandboxKeys() + scriptKeys();
    return keys;
}

bool matchesPattern(const QStringList &key, const QString &pattern)
{
    const QStringList parts = pattern.split('.');
    const bool open = parts.last() == "**";
    if (open ? key.size() < parts.size() : key.size() != parts.size())
        return false;
    return std::equal(parts.begin(), parts.end(), key.begin(),
                      [](const QString &part, const QString &name) { return part.startsWith('*') || part == name; });
}

} // namespace gatehouse
