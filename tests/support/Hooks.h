#pragma once

#include "services/base/Json.h"

namespace gatehouse::test {

struct SampleHook {
    QString event;
    QString matcher;
    QString command;
    Json more = Json::object();
};

inline QByteArray hooksJson(const QList<SampleHook> &hooks)
{
    Json events = Json::object();
    for (const SampleHook &hook : hooks) {
        Json entry{{"type", "command"}, {"command", hook.command}};
        entry.update(hook.more);
        events[hook.event.toStdString()].push_back({{"matcher", hook.matcher}, {"hooks", Json::array({entry})}});
    }
    return dumpJson({{"hooks", events}}, 2);
}

/// A PreToolUse hook's command.
inline QString deciding(const QString &decision, const QString &reason = "because")
{
    return QString(R"(echo '{"hookSpecificOutput":{"permissionDecision":"%1","permissionDecisionReason":"%2"}}')")
        .arg(decision, reason);
}

} // namespace gatehouse::test
