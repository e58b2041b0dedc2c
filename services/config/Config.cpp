#include "services/config/Config.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/config/ConfigFile.h"
#include "services/config/ConfigKeys.h"
#include "services/config/DotEnv.h"
#include "services/config/StrayKeys.h"
#include "services/config/Toml.h"
#include "services/llm/Providers.h"
#include "services/net/Address.h"
#include "services/text/Invisible.h"

#include <QFileInfo>
#include <QHash>
#include <QProcess>

#include <cmath>

namespace gatehouse {
namespace {

std::optional<Json> checkedList(const Json &value)
{
    if (value.is_array())
        return std::ranges::all_of(value, &Json::is_string) ? std::optional(value) : std::nullopt;
    if (!value.is_string())
        return std::nullopt;
    Json list = Json::array();
    for (const QString &item : value.get<QString>().split(',')) {
        if (!item.trimmed().isEmpty())
            list.push_back(item.trimmed());
    }
    return list;
}

/// As `5.0`.
bool isWholeFraction(const Json &value)
{
    const double number = value.is_number_float() ? value.get<double>() : 0.5;
    return std::trunc(number) == number && std::abs(number) < 1e15;
}

/// The value as the rule wants it, or nothing if it cannot be that. Variables hold text, so text may spell a number.
std::optional<Json> checkedValue(const Json &value, const ValueRule &rule)
{
    const auto keepIf = [](bool valid, const Json &kept) { return valid ? std::optional(kept) : std::nullopt; };
    const QString text = value.is_string() ? value.get<QString>().trimmed() : QString();
    switch (rule.type) {
    case ValueRule::Type::Text:
        if (rule.choices.isEmpty())
            return keepIf(value.is_string(), text);
        return keepIf(rule.choices.contains(text.toLower()), text.toLower());
    case ValueRule::Type::Flag:
        return keepIf(value.is_boolean(), value);
    case ValueRule::Type::Integer: {
        bool valid = value.is_number_integer() || isWholeFraction(value);
        const qint64 number = valid ? value.get<qint64>() : text.toLongLong(&valid);
        return keepIf(valid && number >= rule.least && number <= rule.most, number);
    }
    case ValueRule::Type::Dollars: {
        bool valid = value.is_number();
        const double dollars = valid ? value.get<double>() : text.toDouble(&valid);
        return keepIf(valid && dollars >= 0 && std::isfinite(dollars), dollars);
    }
    case ValueRule::Type::List:
        return checkedList(value);
    case ValueRule::Type::Command:
        return checkedList(value.is_string() ? Json(QProcess::splitCommand(text)) : value);
    case ValueRule::Type::Anything:
        break;
    }
    return value;
}

QString demandOf(const QString &name, const ValueRule &rule)
{
    if (!rule.choices.isEmpty())
        return Tr::tr("%1 must be one of: %2.").arg(name, rule.choices.join(", "));
    switch (rule.type) {
    case ValueRule::Type::Flag:
        return Tr::tr("%1 must be true or false, without quotes.").arg(name);
    case ValueRule::Type::Integer:
        return Tr::tr("%1 must be a whole number from %2 to %3.")
            .arg(name, QString::number(rule.least), QString::number(rule.most));
    case ValueRule::Type::Dollars:
        return Tr::tr("%1 must be a number of US dollars, such as 2.5.").arg(name);
    case ValueRule::Type::List:
        return Tr::tr("%1 must be a list of texts, as ['a', 'b'].").arg(name);
    case ValueRule::Type::Command:
        return Tr::tr("%1 must be a command in quotes, or a list of its words.").arg(name);
    default:
        return Tr::tr("%1 must be text in quotes.").arg(name);
    }
}

QStringList providersDefinedBy(const QList<TomlEntry> &entries)
{
    QStringList names = builtInProviderNames();
    for (const TomlEntry &entry : entries) {
        if (matchesPattern(entry.key, "models.providers.*.**"))
            names.append(entry.key.at(2));
    }
    names.removeDuplicates();
    return names;
}

/// Lays the defaults, the file and the environment over each other.
class ConfigBuilder {
public:
    ConfigBuilder(const QString &file, QStringList providers) : m_providers(std::move(providers))
    {
        m_config.file = file;
        for (const ConfigKey &known : configKeys()) {
            if (!known.pattern.contains('*'))
                set(known, known.pattern.split('.'), parseJson(known.fallback), Setting::Source::Default, {});
        }
    }

    Result<> addEntry(const TomlEntry &entry)
    {
        const QString name = revealInvisible(dottedKey(entry.key));
        const Json value = parseJson(entry.json);
        const auto known = std::ranges::find_if(
            configKeys(), [&entry](const ConfigKey &key) { return matchesPattern(entry.key, key.pattern); });

        if (const QString reason = reasonToIgnore(entry.key, value, m_providers); !reason.isEmpty()) {
            warn(entry, Tr::tr("%1 is ignored. %2").arg(name, reason));
        } else if (known == configKeys().end()) {
            warnIfUnknown(entry, name);
        } else if (const std::optional<Json> checked = checkedValue(value, known->rule)) {
            set(*known, entry.key, *checked, Setting::Source::File, m_config.file + ':' + QString::number(entry.line));
        } else if (entry.key.value(1) == "providers" || entry.key.first() == "network" ||
                   known->rule.type == ValueRule::Type::Dollars) {
            // Going on without such a value could send the user's code to the wrong address, or spend too much.
            return failure(Error::Invalid, atLine(entry, demandOf(name, known->rule)));
        } else {
            warn(entry, Tr::tr("%1 This value is ignored.").arg(demandOf(name, known->rule)));
        }
        return {};
    }

    Result<> addVariable(const ConfigKey &known)
    {
        const QString variable = known.variable.isEmpty() ? QString() : overridingVariable(known.variable);
        if (variable.isEmpty())
            return {};
        const QString text = qEnvironmentVariable(qPrintable(variable));
        if (text.isEmpty() && known.rule.type != ValueRule::Type::List)
            return {};
        if (const std::optional<Json> checked = checkedValue(text, known.rule))
            set(known, known.pattern.split('.'), *checked, Setting::Source::Environment, variable);
        else if (known.rule.type == ValueRule::Type::Dollars) // the run would have no cap
            return failure(Error::Invalid, demandOf(variable, known.rule));
        else
            m_config.warnings.append(Tr::tr("%1 This value is ignored.").arg(demandOf(variable, known.rule)));
        return {};
    }

    Config take() { return std::move(m_config); }

private:
    void set(const ConfigKey &known, const QStringList &key, const Json &value, Setting::Source source,
             const QString &origin)
    {
        if (!value.is_null())
            known.apply(m_config, key, value);
        const bool isAddress = value.is_string() && (key.last() == "proxy" || key.last().endsWith("_url"));
        const Setting setting{dottedKey(key), dumpJson(isAddress ? Json(displayAddress(value.get<QString>())) : value),
                              source, origin};
        if (const auto earlier = m_places.constFind(setting.key); earlier != m_places.cend()) {
            m_config.settings[*earlier] = setting;
        } else {
            m_places.insert(setting.key, m_config.settings.size());
            m_config.settings.append(setting);
        }
    }

    void warnIfUnknown(const TomlEntry &entry, const QString &name)
    {
        if (isForeignKey(entry.key))
            return;
        const QString nearest = revealInvisible(nearestKey(entry.key));
        warn(entry, nearest.isEmpty() ? Tr::tr("%1 is not a known key.").arg(name)
                                      : Tr::tr("%1 is not a known key. Did you mean %2?").arg(name, nearest));
    }

    QString atLine(const TomlEntry &entry, const QString &sentence) const
    {
        return Tr::tr("%1, line %2: %3").arg(m_config.file, QString::number(entry.line), sentence);
    }

    void warn(const TomlEntry &entry, const QString &sentence) { m_config.warnings.append(atLine(entry, sentence)); }

    Config m_config;
    QStringList m_providers;
    QHash<QString, qsizetype> m_places; ///< In its settings, by key.
};

} // namespace

Result<Config> loadConfig()
{
    const Result<ConfigText> file = readConfigText();
    if (!file)
        return failure(file.error());
    const Result<QList<TomlEntry>> entries = readToml(file->text, file->path);
    if (!entries)
        return failure(entries.error());

    ConfigBuilder builder(file->path, providersDefinedBy(*entries));
    for (const TomlEntry &entry : *entries) {
        if (const Result<> added = builder.addEntry(entry); !added)
            return failure(added.error());
    }
    for (const ConfigKey &known : configKeys()) {
        if (const Result<> added = builder.addVariable(known); !added)
            return failure(added.error());
    }
    Config config = builder.take();
    if (const QFileInfo own(configFile()); file->path != own.filePath() && own.isSymLink()) {
        config.warnings.append(Tr::tr("%1 is a link to %2, which is missing, so its settings are not in force.")
                                   .arg(own.filePath(), own.symLinkTarget()));
    }
    config.warnings += readDotEnv().warnings;
    return config;
}

QString overridingVariable(const QString &name)
{
    for (const char *prefix : {"GATEHOUSE_", "DEEPAGENTS_CODE_"}) {
        if (qEnvironmentVariableIsSet(qPrintable(prefix + name)))
            return prefix + name;
    }
    return {};
}

} // namespace gatehouse
