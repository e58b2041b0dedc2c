#include "services/config/StrayKeys.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/base/Suggest.h"
#include "services/config/ConfigKeys.h"
#include "services/text/Invisible.h"

namespace gatehouse {
namespace {

const QStringList &foreignPatterns()
{
    static const QStringList patterns{"agents.**",
                                      "async_subagents.**",
                                      "goals.auto_accept_criteria",
                                      "interpreter.ptc_acknowledge_unsafe",
                                      "mcp.enabled_project_server_approvals",
                                      "mcp.enabled_project_server_approvals.**",
                                      "mcp.enabled_project_servers",
                                      "models.providers.*.profile.**",
                                      "models.providers.*.short_name",
                                      "plugins.**",
                                      "retries.*.param",
                                      "startup.read_project_dotenv",
                                      "themes.**",
                                      "threads.**",
                                      "tracing.**",
                                      "ui.**",
                                      "update.**",
                                      "warnings.**"};
    return patterns;
}

bool isForeignPattern(const QStringList &key)
{
    return std::ranges::any_of(foreignPatterns(), [&key](const QString &known) { return matchesPattern(key, known); });
}

/// The pattern with the names that `key` has in the places of its wildcards.
QString spelledFor(const QStringList &key, const QString &pattern)
{
    QStringList parts = pattern.split('.');
    for (qsizetype at = 0; at < parts.size(); ++at) {
        if (parts.at(at) == "**" && at < key.size())
            parts[at] = key.sliced(at).join('.');
        else if (parts.at(at).startsWith('*'))
            parts[at] = at < key.size() - 1 ? key.at(at) : "NAME";
    }
    return parts.join('.');
}

/// Only a table under `models.providers` defines a provider. These keys merely refer to one.
QString unknownProviderIn(const QStringList &key, const QStringList &providers)
{
    const bool ofRetries = matchesPattern(key, "retries.*.max_retries");
    if (!ofRetries && !matchesPattern(key, "effort.by_model.*"))
        return {};
    if (!ofRetries && !key.last().contains(':'))
        return Tr::tr("Name the model as \"provider:model\".");
    const QString name = ofRetries ? key.at(1) : key.last().section(':', 0, 0);
    if (providers.contains(name))
        return {};
    const QString nearest = nearestWord(name, providers);
    return revealInvisible(nearest.isEmpty()
                               ? Tr::tr("There is no provider \"%1\".").arg(name)
                               : Tr::tr("There is no provider \"%1\". Did you mean %2?").arg(name, nearest));
}

} // namespace

QString reasonToIgnore(const QStringList &key, const Json &value, const QStringList &providers)
{
    static const QStringList clientOptions{"api_key",      "base_url", "default_headers",  "max_retries",
                                           "stream_usage", "timeout",  "use_responses_api"};
    const QString name = key.join('.');
    if (name == "startup.recent" || name == "startup.yolo_switcher" ||
        (name == "startup.mode" && value.is_string() && value.get<QString>().toLower() == "yolo")) {
        return Tr::tr("A new thread never starts in YOLO, nor in whichever mode was used last.");
    }
    if (name == "goals.auto_accept_criteria" && value != false)
        return Tr::tr("No setting can accept criteria in your place.");
    if (name == "startup.read_project_dotenv" && value != false)
        return Tr::tr("Nothing in a project can configure Gatehouse.");
    if (matchesPattern(key, "sandboxes.providers.*.class_path"))
        return Tr::tr("Gatehouse loads no Python classes; a provider is a program, named by \"command\".");
    if (matchesPattern(key, "models.providers.*.class_path"))
        return Tr::tr("Gatehouse loads no Python classes; set base_url and protocol.");
    if (matchesPattern(key, "models.providers.*.api_key"))
        return Tr::tr("Keys are not kept in this file; use api_key_env or \"gatehouse auth set\".");
    if (matchesPattern(key, "models.providers.*.params.**") && key.sliced(4) != QStringList{"use_responses_api"} &&
        (clientOptions.contains(key.at(4)) || clientOptions.contains(key.value(5)))) {
        return Tr::tr("It is an option of dcode's client library, and not a parameter of a request.");
    }
    return unknownProviderIn(key, providers);
}

bool isForeignKey(const QStringList &key)
{
    // Three tables hold both dcode's keys and ours, and there a slip for one of ours is still a slip.
    const bool shared = key.first() == "ui" || key.first() == "agents" || key.value(3) == "profile";
    const bool slip = shared && key.last() != "max_output_tokens" &&
                      !nearestWord(key.last(), {"theme", "language", "zoom", "default", "notifications", "editor",
                                                "max_input_tokens"})
                           .isEmpty();
    return !slip && isForeignPattern(key);
}

QString nearestKey(const QStringList &key)
{
    QStringList patterns;
    for (const ConfigKey &known : configKeys())
        patterns.append(known.pattern);
    patterns += foreignPatterns();

    // Part by part, since a long shared path would make any two keys look alike.
    const auto isNear = [](const QString &typed, const QString &known) {
        return typed == known || !nearestWord(typed, {known}).isEmpty();
    };
    QStringList similar;
    QStringList elsewhere;
    for (const QString &pattern : std::as_const(patterns)) {
        const QString spelled = spelledFor(key, pattern);
        if (spelled == key.join('.'))
            continue;
        if (std::ranges::equal(key.join('.').split('.'), spelled.split('.'), isNear))
            similar.append(spelled);
        else if (pattern.endsWith('.' + key.last()))
            elsewhere.append(QString(pattern).replace('*', "NAME"));
    }
    return similar.isEmpty() ? elsewhere.value(0) : nearestWord(key.join('.'), similar);
}

} // namespace gatehouse
