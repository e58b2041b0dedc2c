#pragma once

#include "models/Action.h"
#include "models/Rule.h"

#include <QStringList>

namespace gatehouse {

/// Why an action needs a person.
enum class AskReason {
    Mode,
    SecretFile,
    ProtectedPath,
    OutsideProject,
    ReadOnlyFile,
    DenyRule,  ///< It cannot be told whether a deny rule applies.
    Tampering, ///< The change has already happened, to a file that criteria rest on. Approving keeps it; rejecting
               ///< undoes it.
    // Auto hands these to a person.
    GuardedFile, ///< Criteria rest on a file that it would change.
    TooLarge,    ///< The classifier cannot be shown all of it.
    DenialsInRow,
    DenialsInThread,
    ClassifierFailed,
    ClassifierDenied, ///< The user has opened it to overrule that.
    Hook,             ///< A hook asks for a person, in any mode.
};

/// How a change that comes back from a sandbox stands to the project as it is now.
struct Returning {
    enum class Kind {
        Plain,
        Merged,    ///< The file changed here too, and both changes are kept.
        Conflict,  ///< The file changed here too, and the changes do not go together.
        Generated, ///< All virtual environments and caches, as one.
        Withheld,  ///< It cannot be brought back, so it cannot be approved.
    };

    Kind kind = Kind::Plain;
    QString caution; ///< What to know before deciding.
    bool startsRejected = false;
};

struct ReviewItem {
    QString callId;
    Action action;
    AskReason reason = AskReason::Mode;
    bool shownAgain = false;  ///< It was approved once, but a file or an earlier decision has changed what it does.
    QStringList guardedPaths; ///< The files in it that criteria rest on. Approving accepts their change.
    QList<RuleOffer> offers;  ///< The ways to always allow it, the likeliest first.
    std::optional<Returning> returning;
    QList<Action> allowedBefore; ///< Approved already, and to take effect between the item before and this one.
    QString hookReason;          ///< For AskReason::Hook: the hook's words.
};

/// The actions of one batch that wait for a decision, in the order in which they would take effect.
struct ReviewRequest {
    QList<ReviewItem> items;
    QString folder;                ///< Paths are shown relative to this.
    QString intent;                ///< What the agent said along with these calls.
    QString agent;                 ///< The path of the subagent that asks; empty for the main agent.
    bool followsMode = false;      ///< A switch of mode withdraws it.
    bool mayShape = false;         ///< Changes can be approved in part, or edited.
    bool isOnThisComputer = false; ///< Commands can be previewed and contained.
};

struct FormField {
    enum class Type { Text, Choice, MultipleChoice };

    QString question;
    Type type = Type::Text;
    QStringList choices; ///< Free text is always possible as well.
    bool required = true;
};

/// The agent's own questions, from `ask_user`.
struct FormRequest {
    QString callId;
    QList<FormField> fields;
};

/// Whatever the agent needs from a person.
struct Question {
    quint64 id = 0; ///< An answer must quote it, so that a late click never answers a newer question.
    std::variant<ReviewRequest, FormRequest> request;
};

/// What the user approves in place of the action that was proposed.
struct Replacement {
    Action action;
    QString account;     ///< For the model: how it differs.
    QList<Digest> basis; ///< For a preview: the changes that it ran on top of, in order.
};

struct Ruling {
    Digest digest; ///< Of the action that was on screen.
    bool approved = false;
    QString note;                     ///< For the agent.
    std::optional<RuleChoice> always; ///< With an approval: the rules to save.
    bool undecided = false;           ///< It is left to a rule that this answer saves, or to a later review.
    std::optional<Replacement> replacement;
};

/// One ruling for each item, in order.
struct ReviewAnswer {
    QList<Ruling> rulings;
};

/// Answers a review by saying that a file was read in the wrong encoding. The batch is prepared and asked again.
struct EncodingCorrection {
    QString path;
    QByteArray encoding;
    bool wholeProject = false;
};

/// One list for each field, in order. No lists at all means that the user skipped the form.
struct FormAnswer {
    QList<QStringList> values;
};

using Answer = std::variant<ReviewAnswer, EncodingCorrection, FormAnswer>;

} // namespace gatehouse
