#include "services/agent/ReplyRepair.h"

#include "services/llm/TextCalls.h"

#include <QUuid>

namespace gatehouse {

bool recoverCalls(Reply &reply, const QList<ToolSpec> &tools)
{
    if (!reply.calls.isEmpty())
        return true;
    TextCalls found = recoverTextCalls(reply.text, tools);
    if (!found.calls.isEmpty()) {
        reply.text = std::move(found.text);
        reply.calls = std::move(found.calls);
    }
    return !found.malformed;
}

void makeIdsUnique(QList<ToolCall> &calls, const QSet<QString> &earlier)
{
    QSet<QString> taken;
    for (ToolCall &call : calls) {
        if (call.id.isEmpty() || taken.contains(call.id) || earlier.contains(call.id))
            call.id = "call_" + QUuid::createUuid().toString(QUuid::Id128);
        taken.insert(call.id);
    }
}

} // namespace gatehouse
