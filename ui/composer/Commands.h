#pragma once

#include "models/Result.h"
#include "models/composing/TypedText.h"

#include <QKeySequence>
#include <QList>

namespace gatehouse {

// clang-format off
enum class CommandId {
    NewThread, Rename, Fork, Rewind, Export, Delete,
    Review, ToggleMode, ManualMode, AutoMode, Goal, Rubric, Model,
    Effort, Cost, Compact, Context, Background, Remember, Skill, Agents,
    Search, Find, OpenFile, OpenFolder, Sandboxes, Decisions, Rules, Setup,
    Extensions, Mcp, Skills, Hooks,
    Changes, Files, GoalPanel, Sidebar, ZoomIn, ZoomOut, ZoomReset, Theme,
    Menu, Settings, Help, Quit
};
// clang-format on

/// Something that the window can do, whether asked by `/name`, from Ctrl+K or with its keys.
struct WindowCommand {
    CommandId id;
    QStringList names; ///< The first is the usual one.
    QString title;
    QString icon;
    QKeySequence keys;
    QString argument; ///< What may follow the name; empty if nothing may.

    [[nodiscard]] QString keyHint() const { return keys.toString(QKeySequence::NativeText); }
};

const QList<WindowCommand> &windowCommands();
const WindowCommand &windowCommand(CommandId id);

/// The error names what was typed and what to type instead.
Result<CommandId> resolveCommand(const TypedCommand &typed);

} // namespace gatehouse
