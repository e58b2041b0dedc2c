#pragma once

#include "models/Message.h"
#include "models/ToolOutcome.h"

namespace gatehouse {

struct UserCommand;

enum class CallKind {
    List,
    Read,
    Glob,
    Grep,
    Write,
    Edit,
    Delete,
    Execute,
    Fetch,
    WebSearch,
    Task,
    Script,
    Ask,
    Plan,
    Block,
    Other
};

/// What a call asks for, in a few words. The text is the model's: reveal invisible characters before showing it.
struct CallDescription {
    CallKind kind = CallKind::Other;
    QString subject; ///< The path, pattern, command, URL, brief or question; the name of an unknown tool.
    QString scope;   ///< The folder that a search is limited to.
    /// The arguments as they were written, kept only when they could not be put into words.
    QString rawArguments;
    bool isBackground = false; ///< A command that is left running.

    bool operator==(const CallDescription &) const = default;
};

enum class Tense { Asked, Running, Done };

/// One figure or remark about a call, such as "4 matches".
struct CallFact {
    enum class Tone { Plain, Good, Warning, Bad };

    QString text;
    Tone tone = Tone::Plain;
    bool joinsPrevious = false; ///< It is the second half of a figure, as in "+24 −3".

    /// What stands between it and a fact before it.
    QString separator() const { return joinsPrevious ? QStringLiteral(" ") : QStringLiteral(" · "); }
};

/// Takes any name and any arguments. Paths inside `folder` come out relative to it.
CallDescription describeCall(const ToolCall &call, const QString &folder);
CallKind callKindOf(const QString &toolName);
/// The call that would have run a command of the user's own.
ToolCall callOf(const UserCommand &command);
/// "Edit", "Editing" or "Edited".
QString verbFor(CallKind kind, Tense tense);
/// How a call ended: its figures, and its status unless that is Done.
QList<CallFact> outcomeFacts(CallKind kind, const ToolOutcome &outcome);
QString joinFacts(const QList<CallFact> &facts);

/// 0 for the main agent, 1 for its subagents, and so on.
int levelOf(const QString &agent);
/// A subagent's path for people, as "subagent-1 › subagent-3".
QString shownAgent(const QString &agent);

/// Relative if it lies inside the folder, and otherwise as it is.
QString pathWithin(const QString &folder, const QString &path);

} // namespace gatehouse
