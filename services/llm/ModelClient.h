#pragma once

#include "models/Message.h"
#include "models/Progress.h"
#include "models/Result.h"

#include <stop_token>

namespace gatehouse {

struct ToolSpec {
    QString name;
    QString description;
    QByteArray parameters; ///< A JSON Schema, as text.
};

struct ModelRequest {
    QString system;
    /// Every call is followed by its result. Messages of one role may follow each other.
    History history;
    QList<ToolSpec> tools;
    QString forcedTool; ///< If set, the reply should be a call of this tool.
};

/// One model behind one protocol. Blocking: it is made, used and destroyed on one worker thread.
class ModelClient {
public:
    ModelClient() = default;
    virtual ~ModelClient() = default;
    Q_DISABLE_COPY_MOVE(ModelClient)

    /// As `provider:model`.
    virtual QString spec() const = 0;
    /// In tokens; 0 if unknown.
    virtual qint64 contextWindow() const = 0;

    /// Streams one reply, retrying what is transient. Each attempt begins with AwaitingModel; a stop gives
    /// Error::Cancelled at once, and a prompt that does not fit Error::Overflow. Call ids are as the server sent them,
    /// and so may be empty or repeated.
    virtual Result<Reply> complete(const ModelRequest &request, const ProgressSink &progress, std::stop_token stop) = 0;

    /// What the user should know of the requests since the last call, such as that pictures were left out.
    virtual QStringList takeWarnings() { return {}; }
};

} // namespace gatehouse
