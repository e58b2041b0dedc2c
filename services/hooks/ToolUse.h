#pragma once

#include "models/Action.h"
#include "services/base/Json.h"

namespace gatehouse {

class WorkspaceReader;

/// A call as hooks know it.
struct ToolUse {
    QString name;
    Json input;

    bool operator==(const ToolUse &) const = default;
};

/// Takes the tool's own name and arguments. A path is made absolute and its links are resolved, so that no other
/// spelling of it gets past a hook. Blocking.
ToolUse toolUseOf(const QString &tool, Json arguments, const WorkspaceReader &files);

/// The calls that would make this change to a file. `tool` proposed it, or the command whose preview it is.
QList<ToolUse> toolUsesOf(const FileChange &file, const QString &tool);

} // namespace gatehouse
