#include "ui/composer/Commands.h"

#include "models/Tr.h"
#include "services/base/Suggest.h"

#include <algorithm>

namespace gatehouse {

const QList<WindowCommand> &windowCommands()
{
    using enum CommandId;
    constexpr Qt::Modifiers CtrlShift = Qt::CTRL | Qt::SHIFT;
    // clang-format off
    static const QList<WindowCommand> table{
        {NewThread, {"new", "clear"}, Tr::tr("New thread"), "plus", Qt::CTRL | Qt::Key_N},
        {Rename, {"rename"}, Tr::tr("Rename this thread"), "pencil", Qt::Key_F2, Tr::tr("title")},
        {Fork, {"fork"}, Tr::tr("Fork this thread"), "branch"},
        {Rewind, {"rewind"}, Tr::tr("Go back to an earlier message"), "undo"},
        {Export, {"export"}, Tr::tr("Export as Markdown"), "arrow-down"},
        {Delete, {"delete"}, Tr::tr("Delete this thread"), "trash"},

        {Review, {"review"}, Tr::tr("Open the waiting review"), "shield", Qt::CTRL | Qt::Key_R},
        {ToggleMode, {"toggle"}, Tr::tr("Switch between Manual and Auto"), "shield", CtrlShift | Qt::Key_M},
        {ManualMode, {"manual"}, Tr::tr("Manual: review each action"), "shield"},
        {AutoMode, {"auto"}, Tr::tr("Auto: let a classifier review"), "shield", {}, "model"},
        {Goal, {"goal"}, Tr::tr("Set or steer a goal"), "target", {},
         Tr::tr("objective") + "|amend|pause|resume|clear"},
        {Rubric, {"rubric", "criteria"}, Tr::tr("Give criteria of your own"), "list", {},
         "set|file|next|clear|model|max-iterations"},
        {Model, {"model"}, Tr::tr("Switch model"), "server", {}, Tr::tr("provider:model")},
        {Remember, {"remember"}, Tr::tr("Save to memory"), "thought", {}, Tr::tr("[--user] note")},
        {Skill, {"skill"}, Tr::tr("Use a skill"), "play", {}, Tr::tr("name request")},
        {Agents, {"agents"}, Tr::tr("Choose a named agent"), "branch", {}, Tr::tr("name")},
        {Context, {"context"}, Tr::tr("Show what fills the context"), "info"},
        {Compact, {"compact", "offload"}, Tr::tr("Summarise to free the context"), "minus", {}, Tr::tr("instructions")},
        {Background, {"background"}, Tr::tr("Show background commands"), "terminal"},
        {Effort, {"effort"}, Tr::tr("Set the reasoning effort"), "thought", {}, "none|minimal|low|medium|high|xhigh|max|clear"},
        {Cost, {"cost", "tokens"}, Tr::tr("Show tokens and cost, or set a cap"), "list", {}, Tr::tr("dollars") + "|off"},

        {Search, {"threads", "search", "resume"}, Tr::tr("Search threads, files and commands"), "search", Qt::CTRL | Qt::Key_K},
        {Find, {"find"}, Tr::tr("Find in the conversation"), "search", Qt::CTRL | Qt::Key_F, Tr::tr("words")},
        {OpenFile, {"file"}, Tr::tr("Open a file"), "file", {}, Tr::tr("path")},
        {OpenFolder, {"open"}, Tr::tr("Open a folder"), "folder", Qt::CTRL | Qt::Key_O},
        {Sandboxes, {"sandboxes"}, Tr::tr("Manage sandboxes"), "box"},
        {Decisions, {"decisions"}, Tr::tr("List what was decided"), "list"},
        {Rules, {"rules"}, Tr::tr("Edit allow and deny rules"), "shield"},
        {Extensions, {"extensions"}, Tr::tr("Manage MCP servers, skills and hooks"), "server"},
        {Mcp, {"mcp"}, Tr::tr("Manage MCP servers"), "server"},
        {Skills, {"skills"}, Tr::tr("List the skills"), "list"},
        {Hooks, {"hooks"}, Tr::tr("Show and trust hooks"), "terminal"},
        {Setup, {"setup", "auth", "connect"}, Tr::tr("Set up a model"), "key"},

        {Changes, {"changes", "diff"}, Tr::tr("Show what this thread changed"), "pencil", CtrlShift | Qt::Key_D},
        {Files, {"files"}, Tr::tr("Switch between conversation and files"), "folder", CtrlShift | Qt::Key_E},
        {GoalPanel, {"panel"}, Tr::tr("Show or hide the goal panel"), "target", Qt::CTRL | Qt::Key_G},
        {Sidebar, {"sidebar"}, Tr::tr("Show or hide the sidebar"), "sidebar", Qt::CTRL | Qt::Key_B},
        {ZoomIn, {"zoom-in"}, Tr::tr("Larger text"), "plus", Qt::CTRL | Qt::Key_Plus},
        {ZoomOut, {"zoom-out"}, Tr::tr("Smaller text"), "minus", Qt::CTRL | Qt::Key_Minus},
        {ZoomReset, {"zoom-reset"}, Tr::tr("Text at its normal size"), "refresh", Qt::CTRL | Qt::Key_0},
        {Theme, {"theme"}, Tr::tr("Change the theme"), "contrast", {}, "system|light|dark"},

        {Menu, {"menu"}, Tr::tr("Menu"), "menu", Qt::Key_F10},
        {Settings, {"settings"}, Tr::tr("Settings"), "settings", Qt::CTRL | Qt::Key_Comma},
        {Help, {"help"}, Tr::tr("Keys and commands"), "question", Qt::Key_F1},
        {Quit, {"quit", "exit"}, Tr::tr("Quit"), "x", Qt::CTRL | Qt::Key_Q},
    };
    // clang-format on
    return table;
}

const WindowCommand &windowCommand(CommandId id)
{
    return *std::ranges::find(windowCommands(), id, &WindowCommand::id);
}

Result<CommandId> resolveCommand(const TypedCommand &typed)
{
    QStringList known;
    for (const WindowCommand &command : windowCommands()) {
        known += command.names;
        if (!command.names.contains(typed.name))
            continue;
        if (command.argument.isEmpty() && !typed.argument.isEmpty()) {
            return failure(
                Error::Invalid,
                Tr::tr("Nothing may follow /%1. To send this as a message, put a space before it.").arg(typed.name));
        }
        return command.id;
    }
    if (typed.name == "yolo")
        return failure(Error::NotFound, Tr::tr("No command enters YOLO. It is in the menu beside Manual and Auto."));
    const QString nearest = nearestWord(typed.name, known);
    if (!nearest.isEmpty())
        return failure(Error::NotFound, Tr::tr("There is no command /%1. Did you mean /%2?").arg(typed.name, nearest));
    return failure(
        Error::NotFound,
        Tr::tr("There is no command /%1. To send this as a message, put a space before it.").arg(typed.name));
}

} // namespace gatehouse
