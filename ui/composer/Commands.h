#pragma once

#include "models/Result.h"
#include "models/composing/TypedText.h"

#include <QKeySequence>
#include <QList>

namespace gatehouse {

enum class CommandId {
    NewThread,
    Search,
    Review,
    ToggleMode,
    ManualMode,
    AutoMode,
    Goal,
    Rubric,
    GoalPanel,
    Model,
    Setup,
    Files,
    Changes,
    Rewind,
    Fork,
    Sandboxes,
    Decisions,
    Rules,
    Rename,
    Delete,
    OpenFolder,
    Theme,
    Sidebar,
    Help,
    Quit
};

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
