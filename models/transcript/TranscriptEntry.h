#pragma once

#include "models/Event.h"
#include "models/transcript/CallDescription.h"

namespace gatehouse {

struct UserEntry {
    QString text;
    qint64 sequence = 0;

    bool operator==(const UserEntry &) const = default;
};

struct AttachmentEntry {
    QString path; ///< Absolute.
    QString name; ///< As it is shown.

    bool operator==(const AttachmentEntry &) const = default;
};

struct ReasoningEntry {
    QString text;
    bool growing = false;

    bool operator==(const ReasoningEntry &) const = default;
};

/// What the model said, as Markdown.
struct AnswerEntry {
    QString text;

    bool operator==(const AnswerEntry &) const = default;
};

/// One call, on its way through the gate.
struct ToolEntry {
    enum class Stage { Asked, Proposed, Classifying, Decided, Running, Finished };

    QString callId;
    CallDescription call;
    Stage stage = Stage::Asked;
    Digest digest;                         ///< Of the action that was proposed last.
    std::optional<ActionDecided> decision; ///< About that action.
    ToolOutcome outcome;                   ///< Meaningful once finished.
    QString liveOutput;
    bool overruled = false;
    std::optional<UserCommand> usersOwn; ///< Set if the user ran it, and not an agent.
    QString agent;                       ///< The subagent that made the call; empty for the main agent.
    QString subagent; ///< The one that this call started. Until that ends, its latest words are the live output.
    QString activity; ///< What that subagent's model is doing.

    bool succeeded() const { return stage == Stage::Finished && outcome.status == ToolStatus::Done; }
    /// The classifier kept it from running, and the user has not answered that.
    bool canBeOverruled() const;
    /// In the past tense only for what really happened.
    QString verb() const;
    /// Its progress or outcome, and who allowed it.
    QList<CallFact> facts() const;

    bool operator==(const ToolEntry &) const = default;
};

/// Gatehouse's own words.
struct NoteEntry {
    enum class Kind { Hint, Warning, Pause, Failure, Summary };

    Kind kind = Kind::Hint;
    QString text;
    std::optional<HostRefused> refusal; ///< Offers to allow that host.
    qint64 undoesTo = 0;                ///< Offers to undo a rewind, by going back to this event.
    QString folded;                     ///< Shown on request.

    bool operator==(const NoteEntry &) const = default;
};

using TranscriptEntry = std::variant<UserEntry, AttachmentEntry, ReasoningEntry, AnswerEntry, ToolEntry, NoteEntry>;

/// The entry as a person would read it out.
QString entryText(const TranscriptEntry &entry);

} // namespace gatehouse
