#include "services/llm/Providers.h"

#include "models/Tr.h"
#include "services/base/Suggest.h"
#include "services/config/DotEnv.h"
#include "services/net/Address.h"
#include "services/sandbox/cloud/CloudAccount.h"

#include <array>

namespace gatehouse {
namespace {

struct Preset {
    const char *name;
    const char *displayName;
    const char *baseUrl;
    const char *keyVariable;
    const char *keyPage = ""; ///< Only hosted services have one, and they all need a key.
    const char *protocol = "openai";
    const char *baseUrlVariable = "";  ///< If it is not the name in capitals and then _BASE_URL.
    const char *otherKeyVariable = ""; ///< One that the provider's own tools read as well.
};

// clang-format off
constexpr auto Presets = std::to_array<Preset>({
    {"openai", "OpenAI", "https://api.openai.com/v1", "OPENAI_API_KEY", "https://platform.openai.com/api-keys"},
    {"anthropic", "Anthropic", "https://api.anthropic.com", "ANTHROPIC_API_KEY", "https://console.anthropic.com/settings/keys", "anthropic"},
    {"openrouter", "OpenRouter", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", "https://openrouter.ai/keys"},
    {"deepseek", "DeepSeek", "https://api.deepseek.com/v1", "DEEPSEEK_API_KEY", "https://platform.deepseek.com/api_keys"},
    {"qwen", "Qwen (Singapore)", "https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "DASHSCOPE_API_KEY", "https://modelstudio.console.alibabacloud.com"},
    {"qwen-cn", "Qwen (Beijing)", "https://dashscope.aliyuncs.com/compatible-mode/v1", "DASHSCOPE_API_KEY", "https://bailian.console.aliyun.com"},
    {"qwen-us", "Qwen (Virginia)", "https://dashscope-us.aliyuncs.com/compatible-mode/v1", "DASHSCOPE_API_KEY", "https://modelstudio.console.alibabacloud.com"},
    {"google_genai", "Google Gemini", "https://generativelanguage.googleapis.com", "GOOGLE_API_KEY", "https://aistudio.google.com/apikey", "gemini", "GOOGLE_GEMINI_BASE_URL", "GEMINI_API_KEY"},
    {"azure_openai", "Azure OpenAI", "", "AZURE_OPENAI_API_KEY", "https://ai.azure.com", "azure", "AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_AD_TOKEN"},
    {"mistralai", "Mistral", "https://api.mistral.ai/v1", "MISTRAL_API_KEY", "https://console.mistral.ai/api-keys"},
    {"xai", "xAI", "https://api.x.ai/v1", "XAI_API_KEY", "https://console.x.ai"},
    {"moonshot", "Moonshot Kimi", "https://api.moonshot.ai/v1", "MOONSHOT_API_KEY", "https://platform.moonshot.ai"},
    {"moonshot-cn", "Moonshot Kimi (China)", "https://api.moonshot.cn/v1", "MOONSHOT_API_KEY", "https://platform.moonshot.cn"},
    {"groq", "Groq", "https://api.groq.com/openai/v1", "GROQ_API_KEY", "https://console.groq.com/keys"},
    {"together", "Together AI", "https://api.together.xyz/v1", "TOGETHER_API_KEY", "https://api.together.ai/settings/api-keys"},
    {"fireworks", "Fireworks AI", "https://api.fireworks.ai/inference/v1", "FIREWORKS_API_KEY", "https://app.fireworks.ai"},
    {"baseten", "Baseten", "https://inference.baseten.co/v1", "BASETEN_API_KEY", "https://app.baseten.co"},
    {"nvidia", "NVIDIA", "https://integrate.api.nvidia.com/v1", "NVIDIA_API_KEY", "https://build.nvidia.com"},
    {"ollama", "Ollama", "http://127.0.0.1:11434", "OLLAMA_API_KEY", "", "ollama"},
    {"lmstudio", "LM Studio", "http://127.0.0.1:1234/v1", "LMSTUDIO_API_KEY"},
    {"llamacpp", "llama.cpp", "http://127.0.0.1:8080/v1", "LLAMA_API_KEY"},
    {"vllm", "vLLM", "http://127.0.0.1:8000/v1", "VLLM_API_KEY"},
    {"litellm", "LiteLLM", "http://127.0.0.1:4000/v1", "LITELLM_API_KEY"},
    {"custom", QT_TRANSLATE_NOOP("Gatehouse", "Compatible server"), "", ""},
});

// The first prefix that fits decides, in both tables.
constexpr auto ModelFamilies = std::to_array<std::pair<const char *, const char *>>({
    {"gpt-", "openai"}, {"chatgpt", "openai"}, {"o1", "openai"}, {"o3", "openai"}, {"o4", "openai"},
    {"claude", "anthropic"}, {"gemini", "google_genai"}, {"deepseek", "deepseek"}, {"grok", "xai"},
    {"mistral", "mistralai"}, {"mixtral", "mistralai"}, {"nemotron", "nvidia"}, {"nvidia/", "nvidia"},
    {"accounts/fireworks/", "fireworks"},
});

constexpr auto ContextWindows = std::to_array<std::pair<const char *, qint64>>({
    {"gpt-4o", 128'000}, {"gpt-4.1", 1'047'576}, {"gpt-5.4-mini", 400'000}, {"gpt-5.4-nano", 400'000},
    {"gpt-5.4", 1'050'000}, {"gpt-5.5", 1'050'000}, {"gpt-5.6", 1'050'000}, {"gpt-5", 272'000}, {"gpt-6", 1'050'000},
    {"o3", 200'000}, {"o4", 200'000},
    {"claude-opus-4-6", 1'000'000}, {"claude-opus-4-7", 1'000'000}, {"claude-opus-4-8", 1'000'000},
    {"claude-sonnet-4-6", 1'000'000}, {"claude-opus-5", 1'000'000}, {"claude-sonnet-5", 1'000'000},
    {"claude-haiku-5", 1'000'000}, {"claude-fable-5", 1'000'000}, {"claude", 200'000},
    {"deepseek-v4", 1'048'576}, {"deepseek-flash", 1'048'576}, {"deepseek", 128'000},
    {"gemini-2.5", 1'048'576}, {"gemini-3", 1'048'576}, {"gemini-4", 1'048'576},
    {"qwen3-coder-plus", 1'000'000}, {"qwen3-max", 262'144},
});
// clang-format on

QString variableValue(const QString &name)
{
    return qEnvironmentVariable(qPrintable(name)).trimmed();
}

QString addressVariableOf(const Preset &preset)
{
    if (*preset.baseUrlVariable != '\0' || *preset.baseUrl == '\0')
        return preset.baseUrlVariable;
    return QString(preset.name).toUpper().replace('-', '_') + "_BASE_URL";
}

Provider fromPreset(const Preset &preset)
{
    const bool hosted = *preset.keyPage != '\0';
    const bool usesOtherKey = *preset.otherKeyVariable != '\0' && variableValue(preset.keyVariable).isEmpty() &&
                              overridingVariable(preset.keyVariable).isEmpty() &&
                              !variableValue(preset.otherKeyVariable).isEmpty();
    return {.name = preset.name,
            .displayName = preset.name == CustomProvider ? Tr::tr(preset.displayName) : preset.displayName,
            .protocol = preset.protocol,
            .baseUrl = preset.baseUrl,
            .baseUrlVariable = addressVariableOf(preset),
            .keyVariable = usesOtherKey ? preset.otherKeyVariable : preset.keyVariable,
            .keyPage = preset.keyPage,
            .needsKey = hosted,
            .local = !hosted && *preset.baseUrl != '\0'};
}

/// Ollama's own variable takes a host with or without a scheme and a port.
QString ollamaAddress()
{
    QString host = qEnvironmentVariable("OLLAMA_HOST").trimmed();
    if (host.isEmpty() || host.contains("://"))
        return host;
    QUrl url("http://" + (host.startsWith(':') ? "127.0.0.1" + host : host));
    url.setPort(url.port(11434));
    return url.toString();
}

QString chosenAddress(const Provider &provider, const ProviderSettings &settings)
{
    QStringList choices{settings.baseUrl};
    if (!provider.baseUrlVariable.isEmpty())
        choices = {variableValue(overridingVariable(provider.baseUrlVariable)), settings.baseUrl,
                   variableValue(provider.baseUrlVariable)};
    if (provider.name == "ollama")
        choices.append(ollamaAddress());
    choices.removeAll(QString());
    return choices.value(0, provider.baseUrl);
}

Provider withSettings(Provider provider, const Config &config)
{
    const ProviderSettings settings = config.providers.value(provider.name);
    const auto orElse = [](const QString &own, const QString &fallback) { return own.isEmpty() ? fallback : own; };
    provider.displayName = orElse(settings.displayName, provider.displayName);
    provider.baseUrlVariable = orElse(settings.baseUrlVariable, provider.baseUrlVariable);
    provider.keyVariable = settings.keyVariable.value_or(provider.keyVariable);
    provider.keyPage = orElse(settings.keyPage, provider.keyPage);
    provider.models = settings.models;
    provider.maxRetries = settings.maxRetries.value_or(config.maxRetries);
    provider.proxy = orElse(settings.proxy, config.proxy);
    provider.noProxy = config.noProxy;

    const QString address = chosenAddress(provider, settings);
    provider.needsKey = provider.needsKey &&
                        (provider.baseUrl.isEmpty() || originOf(QUrl(address)) == originOf(QUrl(provider.baseUrl)));
    provider.baseUrl = address;
    provider.protocol = protocolAt(provider.name, address, config);
    if (provider.protocol.startsWith("azure"))
        provider.apiVersion = orElse(settings.apiVersion, variableValue("OPENAI_API_VERSION"));
    // A model on a CPU can take many minutes over a long prompt before it says a word.
    provider.timeoutSeconds = settings.timeoutSeconds.value_or(provider.needsKey ? 600 : 1800);
    return provider;
}

/// Responses is the default, as Azure's newer models refuse tools in Chat Completions. A dated version may lack it.
bool asksForAzureChat(const QUrl &address, const ProviderSettings &settings)
{
    if (address.path().endsWith("/responses"))
        return false;
    return address.path().contains("/deployments/") || address.path().endsWith("/completions") ||
           address.query().contains("api-version=20") || settings.apiVersion.startsWith("20") ||
           variableValue("OPENAI_API_VERSION").startsWith("20");
}

const Preset *presetNamed(const QString &name)
{
    const auto *preset = std::ranges::find_if(Presets, [&name](const Preset &each) { return name == each.name; });
    return preset == Presets.end() ? nullptr : preset;
}

QStringList providerNames(const Config &config)
{
    QStringList names;
    for (const Preset &preset : Presets)
        names.append(preset.name);
    names += config.providers.keys();
    names.removeDuplicates();
    return names;
}

} // namespace

QStringList builtInProviderNames()
{
    return providerNames({}) << LlamaProvider;
}

QList<Provider> providers(const Config &config)
{
    QList<Provider> enabled;
    for (const QString &name : providerNames(config)) {
        if (const Result<Provider> provider = findProvider(name, config); provider && name != LlamaProvider)
            enabled.append(*provider);
    }
    return enabled;
}

Result<Provider> findProvider(const QString &name, const Config &config)
{
    if (!config.providers.value(name).enabled)
        return failure(Error::Invalid, Tr::tr("The provider %1 has \"enabled = false\" in %2.").arg(name, config.file));
    if (name == LlamaProvider)
        return withSettings({.name = name, .displayName = name, .local = true}, config);
    if (const Preset *preset = presetNamed(name))
        return withSettings(fromPreset(*preset), config);
    if (config.providers.contains(name))
        return withSettings({.name = name, .displayName = name}, config);

    if (const QString nearest = nearestWord(name, providerNames(config)); !nearest.isEmpty())
        return failure(Error::NotFound, Tr::tr("There is no provider \"%1\". Did you mean %2?").arg(name, nearest));
    return failure(Error::NotFound, Tr::tr("There is no provider \"%1\". Use one of %2, or give yours a \"base_url\" "
                                           "under [models.providers.%1] in %3.")
                                        .arg(name, providerNames(config).join(", "), configFile()));
}

QString protocolAt(const QString &provider, const QString &address, const Config &config)
{
    if (QString chosen = config.providers.value(provider).protocol; !chosen.isEmpty())
        return chosen;
    // Many a server that stands in for OpenAI knows only Chat Completions.
    const QUrl url = QUrl::fromUserInput(address).adjusted(QUrl::StripTrailingSlash);
    if (provider == "openai" && ('.' + url.host()).endsWith(".api.openai.com"))
        return "openai-responses";
    if (provider == "azure_openai" && !asksForAzureChat(url, config.providers.value(provider)))
        return "azure-responses";
    if (provider == "google_genai" && url.path().endsWith("/openai"))
        return "openai";
    const Preset *preset = presetNamed(provider);
    return preset == nullptr ? "openai" : preset->protocol;
}

Result<ModelSpec> parseModelSpec(const QString &spec, const Config &config)
{
    const QString text = spec.trimmed();
    ModelSpec parts{text.section(':', 0, 0), text.section(':', 1)};
    const Result<Provider> named = findProvider(parts.provider, config);
    if (named && !parts.model.isEmpty())
        return parts;
    if (named)
        return failure(Error::Invalid, Tr::tr("\"%1\" names no model. Write it as %2:MODEL.").arg(text, named->name));

    for (const auto &[name, settings] : config.providers.asKeyValueRange()) {
        if (settings.enabled && settings.models.contains(text))
            return ModelSpec{name, text};
    }
    if (text.contains(':'))
        return failure(named.error());
    for (const auto &[prefix, provider] : ModelFamilies) {
        if (text.startsWith(QLatin1StringView(prefix), Qt::CaseInsensitive))
            return ModelSpec{provider, text};
    }
    return failure(Error::Invalid,
                   Tr::tr("Cannot tell who provides \"%1\". Write it as PROVIDER:MODEL, such as ollama:%1.").arg(text));
}

qint64 knownContextWindow(const ModelSpec &spec, const Config &config)
{
    const QMap<QString, qint64> own = config.providers.value(spec.provider).contextWindows;
    if (const qint64 tokens = own.value(spec.model, own.value(QString())); tokens > 0)
        return tokens;
    // A local server's window is whatever it was started with, and seldom the model's own.
    if (const Preset *preset = presetNamed(spec.provider); spec.provider == LlamaProvider ||
                                                           config.providers.value(spec.provider).protocol == "ollama" ||
                                                           (preset != nullptr && fromPreset(*preset).local))
        return 0;
    const QString name = spec.model.section('/', -1).toLower();
    for (const auto &[prefix, tokens] : ContextWindows) {
        if (name.startsWith(QLatin1StringView(prefix)))
            return tokens;
    }
    return 0;
}

QStringList keyVariables(const Config &config)
{
    QStringList names{"ANTHROPIC_AUTH_TOKEN", "OPENAI_ADMIN_KEY", "TAVILY_API_KEY"};
    for (const Preset &preset : Presets)
        names << preset.keyVariable << preset.otherKeyVariable;
    for (const ProviderSettings &settings : config.providers)
        names.append(settings.keyVariable.value_or(QString()));
    names += cloudSecretVariables();
    names.removeAll(QString());
    names.removeDuplicates();

    QStringList spellings;
    for (const QString &name : std::as_const(names))
        spellings << name << "GATEHOUSE_" + name << "DEEPAGENTS_CODE_" + name;
    return spellings + dotEnvSecrets();
}

} // namespace gatehouse
