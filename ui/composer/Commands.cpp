#include "ui/composer/Commands.h"

#include "models/Tr.h"
#include "services/base/Suggest.h"

#include <algorithm>

namespace gatehouse {

const QList<WindowCommand> &windowCommands()
{
    using enum CommandId;
    static const QList<WindowCommand> table{
        {NewThread, {"new", "clear"}, Tr::tr("New thread"), "plus", Qt::CTRL | Qt::Key_N},
        {Search, {"threads"}, Tr::tr("Search threads and commands"), "search", Qt::CTRL | Qt::Key_K},
        {Review, {"review"}, Tr::tr("Open the waiting review"), "shield", Qt::CTRL | Qt::Key_R},
        {ToggleMode, {"toggle"}, Tr::tr("Switch between Manual and Auto"), "shield", Qt::CTRL | Qt::SHIFT | Qt::Key_M},
        {ManualMode, {"manual"}, Tr::tr("Manual: review each action"), "shield"},
        {AutoMode, {"auto"}, Tr::tr("Auto: let a classifier review"), "shield", {}, "model"},
        {Goal,
         {"goal"},
         Tr::tr("Set or steer a goal"),
         "target",
         {},
         Tr::tr("objective") + "|amend|pause|resume|clear"},
        {Rubric,
         {"rubric", "criteria"},
         Tr::tr("Give criteria of your own"),
         "list",
         {},
         "set|file|next|clear|model|max-iterations"},
        {GoalPanel, {"panel"}, Tr::tr("Show or hide the goal panel"), "target", Qt::CTRL | Qt::Key_G},
        {Model, {"model"}, Tr::tr("Switch model"), "server", {}, Tr::tr("provider:model")},
        {Setup, {"setup"}, Tr::tr("Set up a model"), "key"},
        {Files, {"files"}, Tr::tr("Switch between conversation and files"), "folder", Qt::CTRL | Qt::SHIFT | Qt::Key_E},
        {Changes,
         {"changes", "diff"},
         Tr::tr("Show what this thread changed"),
         "pencil",
         Qt::CTRL | Qt::SHIFT | Qt::Key_D},
        {Rewind, {"rewind"}, Tr::tr("Go back to an earlier message"), "undo"},
        {Fork, {"fork"}, Tr::tr("Fork this thread"), "branch"},
        {Sandboxes, {"sandboxes"}, Tr::tr("Manage sandboxes"), "box"},
        {Decisions, {"decisions"}, Tr::tr("List what was decided"), "list"},
        {Rules, {"rules", "settings"}, Tr::tr("Edit allow and deny rules"), "settings"},
        {Rename, {"rename"}, Tr::tr("Rename this thread"), "pencil", Qt::Key_F2, Tr::tr("title")},
        {Delete, {"delete"}, Tr::tr("Delete this thread"), "trash"},
        {OpenFolder, {"open"}, Tr::tr("Open a folder"), "folder", Qt::CTRL | Qt::Key_O},
        {Theme, {"theme"}, Tr::tr("Change the theme"), "contrast", {}, "system|light|dark"},
        {Sidebar, {"sidebar"}, Tr::tr("Show or hide the sidebar"), "sidebar", Qt::CTRL | Qt::Key_B},
        {Help, {"help"}, Tr::tr("Keys and commands"), "question", Qt::Key_F1},
        {Quit, {"quit", "exit"}, Tr::tr("Quit"), "x", Qt::CTRL | Qt::Key_Q},
    };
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
