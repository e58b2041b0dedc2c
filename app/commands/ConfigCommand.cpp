#include "app/commands/Subcommand.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/config/Config.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

Json settingToJson(const Setting &setting)
{
    const char *source = "default";
    if (setting.source != Setting::Source::Default)
        source = setting.source == Setting::Source::File ? "file" : "environment";
    return {{"key", setting.key},
            {"value", parseJson(setting.json)},
            {"source", source},
            {"origin", setting.origin.isEmpty() ? Json() : Json(setting.origin)}};
}

Result<Report> showSettings(const Arguments & /*arguments*/)
{
    return loadConfig().map([](const Config &config) {
        std::ranges::for_each(config.warnings, printWarning);
        Json data = Json::array();
        QList<QStringList> rows{{Tr::tr("KEY"), Tr::tr("VALUE"), Tr::tr("SOURCE")}};
        for (const Setting &setting : config.settings) {
            data.push_back(settingToJson(setting));
            rows.append(QStringList{oneLine(setting.key), oneLine(QString::fromUtf8(setting.json)),
                                    setting.origin.isEmpty() ? Tr::tr("default") : oneLine(setting.origin)});
        }
        return Report{alignColumns(rows), data};
    });
}

/// As a script wants it: a string without its quotes, and nothing for no value.
QString bareValue(const Setting &setting)
{
    const Json value = parseJson(setting.json);
    if (value.is_null())
        return {};
    return (value.is_string() ? value.get<QString>() : QString::fromUtf8(setting.json)) + '\n';
}

Result<Report> showSetting(const Arguments &arguments)
{
    return loadConfig().map([key = arguments.operands.first()](const Config &config) {
        std::ranges::for_each(config.warnings, printWarning);
        QStringList keys;
        for (const Setting &setting : config.settings) {
            if (setting.key == key)
                return Report{bareValue(setting), settingToJson(setting)};
            keys.append(setting.key);
        }
        const QString problem = Tr::tr("There is no setting %1. \"gatehouse config\" lists them.").arg(key);
        return Report{.exit = Exit::usage(withSuggestion(problem, key, keys))};
    });
}

/// Works with a broken file too, which is when it is needed most.
Result<Report> showConfigPath(const Arguments & /*arguments*/)
{
    const QString path = configFile();
    const bool exists = QFileInfo::exists(path);
    const QString inUse = exists ? path : loadConfig().value_or(Config()).file;
    if (!exists && !inUse.isEmpty())
        printNote(Tr::tr("Until this file exists, %1 is read.").arg(inUse));
    return Report{path + '\n',
                  {{"path", path}, {"exists", exists}, {"in_use", inUse.isEmpty() ? Json() : Json(inUse)}}};
}

} // namespace

Subcommand configCommand()
{
    return {"config",
            Tr::tr("Show the settings and where each comes from"),
            {{"", "", Tr::tr("List every value in force, with its source"), showSettings},
             {"get", "KEY", Tr::tr("Print one value"), showSetting},
             {"path", "", Tr::tr("Print the path of config.toml"), showConfigPath}}};
}

} // namespace gatehouse
