#pragma once

#include "models/Action.h"
#include "models/Rule.h"
#include "services/mcp/McpListing.h"
#include "services/mcp/McpServer.h"

namespace gatehouse {

/// A server's tool, as far as the model is concerned.
struct McpOffer {
    QString server;
    McpToolInfo tool;
    QString name; ///< What the model calls it. Empty if it is not offered, and then the tool's `fault` says why.

    /// With no arguments yet.
    McpCall call() const;
};

/// An entry with its server's state at one moment.
struct McpServerView {
    McpEntry entry;
    McpServer::Status status;
    QList<McpOffer> offers;

    /// For programs, as `ready` or `needs_sign_in`.
    QString stateName() const;
    /// The same for people.
    QString stateTitle() const;
    /// Why it is not at work, and what would help; or nothing.
    QString trouble() const;
    /// Whether the server is no longer as `status` has it.
    bool isStale() const;
};

/// It does not block. Every offered name is one that providers take, and is that of no other tool.
QList<McpServerView> overviewOf(const McpListing &listing);

enum class ToolTrust { Reviewed, Trusted, Changed, Denied };

/// What the user's `rules` say of a tool. Changed is for one that was trusted with another definition.
ToolTrust trustInTool(const McpOffer &offer, const QList<Rule> &rules);
QString titleOfTrust(ToolTrust trust);

// These block.

/// Those that hold for every thread that works in that folder on this computer.
Result<QList<Rule>> rulesOfFolder(const QString &folder);
/// Saves the rule that lets this tool run unasked in that folder, or removes it.
Result<> setToolTrusted(const McpOffer &offer, const QString &folder, bool trusted);

} // namespace gatehouse
