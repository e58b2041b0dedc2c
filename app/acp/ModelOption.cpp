#include "app/acp/ModelOption.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/llm/Discovery.h"

namespace gatehouse {

Json modelOptions(const QString &chosen)
{
    // Broken settings, or the lack of any model, are reported by the first prompt.
    const Config config = loadConfig().value_or(Config());
    const auto inUse = [&config](const QString &spec) {
        const Result<ModelInUse> model = modelInUse({.spec = spec}, config);
        return model ? model->spec.toString() : configuredModel({.spec = spec}, config);
    };
    const QString current = inUse(chosen);
    if (current.isEmpty())
        return Json::array();

    QStringList specs{current, inUse({}), config.recentModel};
    for (const Provider &provider : providers(config)) {
        for (const QString &model : provider.models)
            specs.append(provider.name + ':' + model);
    }
    specs.removeAll(QString());
    specs.removeDuplicates();
    specs.sort();
    Json choices = Json::array();
    for (const QString &spec : std::as_const(specs))
        choices.push_back({{"value", spec}, {"name", spec}});
    return Json::array({{{"id", ModelOptionId},
                         {"name", Tr::tr("Model")},
                         {"category", "model"},
                         {"type", "select"},
                         {"currentValue", current},
                         {"options", choices}}});
}

Result<QString> checkedModel(const QString &spec)
{
    return loadConfig().and_then([&spec](const Config &config) {
        return parseModelSpec(spec, config).and_then([&config](const ModelSpec &read) {
            return findProvider(read.provider, config).map([&read](const Provider &) { return read.toString(); });
        });
    });
}

} // namespace gatehouse
