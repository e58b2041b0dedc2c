#pragma once

#include "models/Action.h"
#include "services/mcp/ToolSchema.h"

namespace gatehouse {

/// One thing that a server offers the model. Its text is the server's.
struct McpToolInfo {
    QString name;
    McpCall::Kind use = McpCall::Kind::Tool;
    QString description;
    QByteArray ownSchema;
    FittedSchema schema;
    bool claimsReadOnly = false;
    /// Of all that the server says about it, and of the server's own definition. The user's trust is bound to it.
    QString fingerprint;
    QString fault; ///< Why it is not offered, if it is not.
};

/// From the answer to `tools/list`, sorted by name so that a request's prefix stays the same.
QList<McpToolInfo> describeTools(const nlohmann::json &listed, bool hasResources, const QString &serverFingerprint);

} // namespace gatehouse
