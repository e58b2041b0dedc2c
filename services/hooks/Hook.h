#pragma once

#include "models/Result.h"

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace gatehouse {

enum class HookEvent {
    SessionStart,
    UserPromptSubmit,
    PreToolUse,
    PermissionRequest,
    PostToolUse,
    PostToolUseFailure,
    PreCompact,
    Stop,
    SubagentStart,
    SubagentStop,
    Notification,
    SessionEnd,
};

/// In the order of HookEvent.
const QStringList &hookEventNames();
QString nameOf(HookEvent event);
/// Whether its hooks can keep a tool from running, and so must fail closed.
bool guardsTools(HookEvent event);
int defaultTimeoutOf(HookEvent event);

/// What hooks call one of the agent's tools: `Bash` for `execute`.
QString hookNameOfTool(const QString &name);

/// Which tools, or which other occasions of its event, a hook is for. The default one matches all.
class HookMatcher {
public:
    static Result<HookMatcher> parse(const QString &text, HookEvent event);

    /// Empty if it matches all.
    const QString &text() const { return m_text; }
    bool matches(const QString &subject) const;
    /// Why it looks as if it would never match, or nothing.
    QString doubt(HookEvent event) const;

private:
    QString m_text;
    QStringList m_names;
    std::optional<QRegularExpression> m_pattern;
};

struct Hook {
    HookEvent event = HookEvent::PreToolUse;
    HookMatcher matcher;
    QString command; ///< For bash. An `argv` has been quoted into one.
    int timeoutSeconds = 0;
    QString statusMessage;
};

} // namespace gatehouse
