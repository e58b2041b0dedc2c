#include "services/script/ScriptTool.h"

#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/script/ScriptEngine.h"
#include "services/tools/ToolSupport.h"

namespace gatehouse {
namespace {

constexpr QLatin1StringView ScriptType("(script)");

} // namespace

bool isScript(const Delegation *delegation)
{
    return delegation != nullptr && delegation->type == ScriptType;
}

ScriptTool::ScriptTool(ScriptSettings settings, const ScriptOptions &options) : m_settings(std::move(settings))
{
    m_settings.enabled = options.enabled.value_or(m_settings.enabled);
    m_settings.tools = options.tools.value_or(m_settings.tools);
    if (m_settings.tools.removeAll("safe") > 0)
        m_settings.tools +=
            QStringList{ToolName::Ls, ToolName::ReadFile, ToolName::Glob, ToolName::Grep, ToolName::Task};
    m_settings.tools.removeDuplicates();
}

QList<const Tool *> ScriptTool::offered() const
{
    return m_settings.enabled ? QList<const Tool *>{this} : QList<const Tool *>();
}

bool ScriptTool::exposes(const QString &toolName) const
{
    return toolName != ToolName::Script && (m_settings.tools.contains("all") || m_settings.tools.contains(toolName));
}

ToolSpec ScriptTool::spec() const
{
    const QString names = m_settings.tools.contains("all")
                              ? "your tools, but for js_eval and those that speak to the user"
                              : m_settings.tools.join(", ");
    const QString description =
        QString(
            "Run JavaScript, to compute or to make many tool calls and see only the digest. You get what it logs "
            "with console.log and its last value, up to %1 characters. Nothing is kept between scripts, and there "
            "is no I/O but `tools.NAME({...})`, where NAME is one of: %2. These calls are synchronous: each returns "
            "the text that you would get, or throws a ToolError, and is approved like your own. %3")
            .arg(QString::number(m_settings.maxResultCharacters), names.isEmpty() ? "(none)" : names, EngineGaps);
    return {.name = ToolName::Script,
            .description = description,
            .parameters = R"({"type":"object","properties":{"code":{"type":"string"}},"required":["code"]})"};
}

Prepared ScriptTool::prepare(const Json &arguments, const PrepareContext & /*context*/) const
{
    const QString code = textOf(arguments, "code");
    if (code.trimmed().isEmpty())
        return failedOutcome({Error::Invalid, "The code is empty."});
    return Action(Delegation{ScriptType, code});
}

Result<ToolOutcome> ScriptTool::commit(Permit /*permit*/, const Json & /*arguments*/,
                                       const CommitContext & /*context*/) const
{
    return failure(Error::Denied, "A script can be started only by an agent.");
}

} // namespace gatehouse
