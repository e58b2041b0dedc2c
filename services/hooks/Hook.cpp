#include "services/hooks/Hook.h"

#include "models/ToolName.h"
#include "models/Tr.h"
#include "services/base/Suggest.h"
#include "services/tools/Toolbox.h"

#include <QHash>

namespace gatehouse {
namespace {

bool isAboutTool(HookEvent event)
{
    return guardsTools(event) || event == HookEvent::PostToolUse || event == HookEvent::PostToolUseFailure;
}

const QHash<QString, QString> &renamedTools()
{
    static const QHash<QString, QString> Names{{ToolName::Execute, "Bash"},  {ToolName::WriteFile, "Write"},
                                               {ToolName::EditFile, "Edit"}, {ToolName::ReadFile, "Read"},
                                               {ToolName::Glob, "Glob"},     {ToolName::Grep, "Grep"},
                                               {ToolName::Ls, "LS"}};
    return Names;
}

/// Empty where they are not a fixed list.
QStringList occasionsOf(HookEvent event)
{
    static const QHash<HookEvent, QStringList> Occasions{
        {HookEvent::SessionStart, {"startup", "resume", "compact"}},
        {HookEvent::PreCompact, {"manual", "auto"}},
        {HookEvent::Notification, {"permission_prompt", "agent_needs_input", "agent_completed"}},
        {HookEvent::SessionEnd, {"prompt_input_exit", "other"}}};
    return Occasions.value(event);
}

/// Also takes the names that other agents give their tools, so that a guard which was written for one still guards.
QString toolMeantBy(const QString &name)
{
    static const QHash<QString, QString> Others{{"bash", "Bash"},
                                                {"write", "Write"},
                                                {"edit", "Edit"},
                                                {"read", "Read"},
                                                {"delete", ToolName::Delete},
                                                {"task", ToolName::Task},
                                                {"webfetch", ToolName::FetchUrl},
                                                {"websearch", ToolName::WebSearch}};
    return Others.value(name.toLower(), renamedTools().value(name.toLower(), name));
}

} // namespace

const QStringList &hookEventNames()
{
    static const QStringList Names{"SessionStart",  "UserPromptSubmit",   "PreToolUse",   "PermissionRequest",
                                   "PostToolUse",   "PostToolUseFailure", "PreCompact",   "Stop",
                                   "SubagentStart", "SubagentStop",       "Notification", "SessionEnd"};
    return Names;
}

QString nameOf(HookEvent event)
{
    return hookEventNames().at(static_cast<int>(event));
}

bool guardsTools(HookEvent event)
{
    return event == HookEvent::PreToolUse || event == HookEvent::PermissionRequest;
}

int defaultTimeoutOf(HookEvent event)
{
    if (event == HookEvent::SessionEnd) // the program's end waits for it
        return 10;
    return event == HookEvent::UserPromptSubmit ? 30 : 600;
}

QString hookNameOfTool(const QString &name)
{
    return renamedTools().value(name, name);
}

Result<HookMatcher> HookMatcher::parse(const QString &text, HookEvent event)
{
    static const QRegularExpression onlyNames(R"(^[\w\s,|-]+$)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression separator("[|,]");
    HookMatcher matcher;
    if (text.trimmed().isEmpty() || text.trimmed() == "*")
        return matcher;
    if (event == HookEvent::UserPromptSubmit || event == HookEvent::Stop)
        return failure(Error::Invalid, Tr::tr("%1 takes no matcher. Leave it out.").arg(nameOf(event)));
    matcher.m_text = text;
    if (onlyNames.match(text).hasMatch()) {
        for (const QString &name : text.split(separator))
            matcher.m_names.append(isAboutTool(event) ? toolMeantBy(name.trimmed()) : name.trimmed());
        return matcher;
    }
    const QRegularExpression pattern(text);
    if (!pattern.isValid()) {
        return failure(Error::Invalid,
                       Tr::tr("The matcher is not a valid regular expression: %1.").arg(pattern.errorString()));
    }
    matcher.m_pattern = pattern;
    return matcher;
}

bool HookMatcher::matches(const QString &subject) const
{
    return m_pattern ? m_pattern->match(subject).hasMatch() : m_text.isEmpty() || m_names.contains(subject);
}

QString HookMatcher::doubt(HookEvent event) const
{
    const QStringList occasions = occasionsOf(event);
    if (!occasions.isEmpty() && std::ranges::none_of(occasions, std::bind_front(&HookMatcher::matches, this)))
        return Tr::tr("This matcher never matches. The choices are: %1.").arg(occasions.join(", "));
    if (!isAboutTool(event))
        return {};
    QStringList tools = gatedToolNames();
    std::ranges::transform(tools, tools.begin(), hookNameOfTool);
    if (const QString tool = m_text.section('(', 0, 0); m_pattern && tools.contains(tool) && !matches(tool))
        return Tr::tr("A matcher sees only the tool's name. Write %1, and let the hook look at its input.").arg(tool);
    for (const QString &name : m_names) {
        if (name.startsWith("mcp__") && name.count("__") == 1)
            return Tr::tr("\"%1\" names no tool. For all of that server's, write %1__.*").arg(name);
        if (const QString meant = nearestWord(name, tools); !meant.isEmpty() && !tools.contains(name))
            return Tr::tr("There is no tool \"%1\". Did you mean %2?").arg(name, meant);
    }
    return {};
}

} // namespace gatehouse
