#pragma once

#include "models/Result.h"

#include <QList>
#include <QStringList>

// A project's MCP servers, hooks and subagents load only once the user has trusted them. All of these block.

namespace gatehouse {

/// One thing that a project brings.
struct Trustable {
    enum class Kind { McpServer, Hooks, Subagent };

    Kind kind = Kind::McpServer;
    QString project; ///< Its root.
    QString name;    ///< Unique for its kind within the project.
    QString file;
    QString content;    ///< What the user is shown, and what the trust is bound to. Load from this, not from the file.
    QStringList guards; ///< Of hooks: the matchers of the tools that they guard. They are kept with the trust.
};

enum class Trust {
    New,
    Changed, ///< It was trusted with other content.
    Trusted,
    Declined,
};

Result<Trust> trustIn(const Trustable &thing);
/// False, too, if the record cannot be read.
bool isTrusted(const Trustable &thing);
Result<> setTrusted(const Trustable &thing, bool trusted);
/// Those that it had when it was trusted, whatever has become of it since. None once it is declined.
QStringList trustedGuardsOf(const Trustable &thing);

/// All that the project at `root` brings, whether trusted or not.
QList<Trustable> trustablesOf(const QString &root);

} // namespace gatehouse
