#include "app/cli/ScriptFlags.h"

#include "models/Tr.h"
#include "services/base/Suggest.h"
#include "services/tools/Toolbox.h"

namespace gatehouse {
namespace {

RunFlag::Apply setScripts(bool enabled)
{
    return [enabled](CommandLine &line, const QString & /*value*/) -> Result<> {
        if (std::exchange(line.run.scripts.enabled, enabled).has_value())
            return failure(Error::Invalid, Tr::tr("Give --interpreter or --no-interpreter, not both."));
        return {};
    };
}

Result<> setScriptTools(CommandLine &line, const QString &value)
{
    const QStringList names = commaList(value);
    if (names.isEmpty() || (names.contains("all") && names.size() > 1))
        return failure(Error::Invalid, Tr::tr("Give all, or a list of tools, which may include safe."));

    // An MCP server's tools may have any name, so only a slip for a known one is a mistake.
    const QStringList known = QStringList{"safe", "all"} + gatedToolNames();
    for (const QString &name : names) {
        if (!known.contains(name) && !nearestWord(name, known).isEmpty())
            return failure(Error::Invalid, withSuggestion(Tr::tr("There is no tool \"%1\".").arg(name), name, known));
    }
    line.run.scripts.tools = names;
    return {};
}

} // namespace

QList<RunFlag> scriptFlags()
{
    constexpr std::nullopt_t AnyWay = std::nullopt;
    return {
        {{"--interpreter", "", Tr::tr("Let the agent run JavaScript (js_eval)")}, AnyWay, setScripts(true)},
        {{"--no-interpreter", "", Tr::tr("Run no script, whatever the settings say")}, AnyWay, setScripts(false)},
        {{"--interpreter-tools", "LIST", Tr::tr("What a script may call: safe, all or a list")},
         AnyWay,
         setScriptTools},
    };
}

} // namespace gatehouse
