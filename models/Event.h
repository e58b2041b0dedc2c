#pragma once

#include "models/Action.h"
#include "models/Message.h"
#include "models/Mode.h"
#include "models/Result.h"
#include "models/ThreadSandbox.h"
#include "models/ToolOutcome.h"
#include "models/goal/GoalEvent.h"

#include <QDateTime>

namespace gatehouse {

/// The content of a file that the message before it names as `@file`.
struct FileAttached {
    QString path;
    QString content;
    QString mediaType; ///< Set for a picture, whose content is then in Base64.

    bool operator==(const FileAttached &) const = default;
};

struct UserMessage {
    QString text;
    qint64 pipedLength = 0;       ///< Of a first part that was piped in beside the task: data, and never authority.
    QList<FileAttached> attached; ///< By an editor. They are stored as events of their own, after the message.

    QString typed() const { return text.mid(pipedLength); }
    bool operator==(const UserMessage &) const = default;
};

struct AssistantMessage {
    Reply reply;
    QString model;            ///< As `provider:model`.
    qint64 contextWindow = 0; ///< That model's, in tokens; 0 if unknown.
    bool interrupted = false; ///< Stopped or broken off: the text is what had arrived.

    bool operator==(const AssistantMessage &) const = default;
};

/// A call reached the gate. The action itself is a blob, named by the digest.
struct ActionProposed {
    QString callId;
    Digest digest;

    bool operator==(const ActionProposed &) const = default;
};

/// YOLO and Auto's routine actions count as rules.
enum class Decider { User, Rule, Classifier, Hook };

struct ActionDecided {
    QString callId;
    Digest digest;
    bool approved = false;
    Decider by = Decider::User;
    QString reason;   ///< The user's note, the rule, or the classifier's reason.
    QString category; ///< The classifier's, or one of those in Mode.h.
    Digest replaces;  ///< What was proposed, if the user approved something else in its place.

    bool operator==(const ActionDecided &) const = default;
};

/// Stored before the effect begins, so that an action whose end is unknown never runs twice.
struct ActionStarted {
    QString callId;
    Digest digest;

    bool operator==(const ActionStarted &) const = default;
};

/// Every call gets exactly one.
struct ToolFinished {
    QString callId;
    ToolOutcome outcome;

    bool operator==(const ToolFinished &) const = default;
};

struct Todo {
    enum class Status { Pending, InProgress, Completed };

    QString text;
    Status status = Status::Pending;

    bool operator==(const Todo &) const = default;
};

/// Replaces the whole list.
struct TodosUpdated {
    QList<Todo> todos;

    bool operator==(const TodosUpdated &) const = default;
};

/// A warning for the user, which the model never sees.
struct Notice {
    QString text;

    bool operator==(const Notice &) const = default;
};

/// Gatehouse's own words to the model, such as a request to send a call again. Never the user's authority.
struct Hint {
    QString text;

    bool operator==(const Hint &) const = default;
};

/// A subagent's first event. It ends with the result of the call that started it.
struct SubagentStarted {
    QString callId; ///< Its parent's `task` call.
    QString brief;  ///< The parent's words, and so never the user's authority.

    bool operator==(const SubagentStarted &) const = default;
};

struct TurnEnded {
    enum class Reason {
        Completed,
        Stopped,
        StepLimit, ///< Or the limit of cost.
        Failed,
        Blocked,  ///< The agent cannot meet the criteria without the user.
        Unproven, ///< Grading ended with criteria still open; the last Graded says how.
    };

    Reason reason = Reason::Completed;
    std::optional<Error> error; ///< Says why, for all but Completed and Stopped.

    bool operator==(const TurnEnded &) const = default;
};

/// From here on, the thread's tools act in this sandbox.
struct SandboxAttached {
    ThreadSandbox sandbox;

    bool operator==(const SandboxAttached &) const = default;
};

/// The sandbox's allowlist kept a command from reaching this host. The name is the sandbox's word.
struct HostRefused {
    QString sandbox;
    QString host;

    bool operator==(const HostRefused &) const = default;
};

/// The working folder just before the agent begins to change it, or just after it has left off.
struct Checkpoint {
    enum class Moment { Before, After };

    Moment moment = Moment::Before;
    QString snapshot; ///< Empty if it failed.
    QString failure;
    QStringList lost; ///< Secret or ignored files, which no checkpoint holds, that have been changed or removed.
    bool operator==(const Checkpoint &) const = default;
};

/// The user has gone back to just before an earlier event.
struct Rewound {
    qint64 to = 0;
    bool conversation = false; ///< The messages from `to` up to here no longer count.
    qint64 files = 0;          ///< How many were restored.
    qint64 begun = 0;          ///< The first event of this rewind, which is where to go to undo it.
    QString quote;             ///< The start of the message at `to`; empty if this undoes a rewind.
    bool operator==(const Rewound &) const = default;
};

/// From here on, a summary stands in the model's context for what came before `keptFrom`.
struct Compacted {
    QString summary;
    qint64 keptFrom = 0; ///< The first event that is still given whole.
    qint64 tokensBefore = 0;
    qint64 tokensAfter = 0;
    bool byRequest = false;
    QString model; ///< The one that wrote the summary, as `provider:model`.
    Usage usage;
    bool operator==(const Compacted &) const = default;
};

/// A command that the user runs. Its action and its result follow under this id.
struct UserCommand {
    QString callId;
    QString text;
    bool isPrivate = false; ///< The model is not told of it.
    bool operator==(const UserCommand &) const = default;
};

/// Instructions that reach the model in mid-conversation. Never the user's authority.
struct InstructionsLoaded {
    enum class Kind { Skill, Memory, Hook };

    Kind kind = Kind::Skill;
    QString name; ///< The skill's, or the hook's event.
    QString path;
    QString text;
    bool operator==(const InstructionsLoaded &) const = default;
};

using Payload = std::variant<UserMessage, FileAttached, AssistantMessage, ActionProposed, ActionDecided, ActionStarted,
                             ToolFinished, TodosUpdated, Notice, Hint, SubagentStarted, TurnEnded, GoalEvent,
                             SandboxAttached, HostRefused, ModeChanged, Classified, Overruled, Checkpoint, Rewound,
                             Compacted, UserCommand, InstructionsLoaded>;

/// Where an event's words came from. Only typed text is authority.
enum class Origin { Typed, Attached, Agent, Gatehouse };

/// One entry of a thread's append-only log. Call ids are unique within a thread.
struct Event {
    qint64 sequence = 0; ///< From 1, without gaps.
    int turn = 0;
    QString agent; ///< The subagent's path, as `subagent-1/subagent-3`; empty for the main agent.
    Origin origin = Origin::Gatehouse;
    QDateTime time;
    Payload payload;
    bool rewound = false; ///< A later rewind took it out of the conversation. The store works this out.

    /// The payload if it is of that kind, or else null.
    template <typename Kind>
    const Kind *as() const
    {
        return std::get_if<Kind>(&payload);
    }

    /// Likewise for a change of the goal.
    template <typename Kind>
    const Kind *asGoal() const
    {
        const auto *goal = as<GoalEvent>();
        return goal ? std::get_if<Kind>(&goal->change) : nullptr;
    }
};

/// Consecutive events, oldest first. A page starts at a message of the user or the main agent, so a call and its
/// result are never on different pages.
struct EventPage {
    QList<Event> events;
    bool hasEarlier = false;
};

} // namespace gatehouse
