#pragma once

#include "services/agent/Conversation.h"
#include "services/store/EventLog.h"

namespace gatehouse {

/// One agent's part of a thread's log: what it records is folded into its own conversation.
class AgentLog : public EventLog {
public:
    virtual QString threadId() const = 0;
    virtual const Conversation &conversation() const = 0;
    /// Keeps the user's word on how a file or a folder is encoded.
    virtual Result<> chooseEncoding(const QString &path, const QByteArray &encoding) = 0;

    /// Records a notice unless this agent has had the same one.
    Result<> noticeOnce(const QString &text)
    {
        return conversation().hasNoticed(text) ? Result<>() : record(Notice{text});
    }
};

} // namespace gatehouse
