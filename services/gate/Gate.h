#pragma once

#include "services/gate/HookSay.h"
#include "services/gate/Permit.h"
#include "services/gate/Reviewer.h"
#include "services/gate/Verdict.h"
#include "services/store/EventLog.h"

#include <QHash>
#include <QSet>

namespace gatehouse {

class ThreadMode;
struct ClassifierCase;
struct Classification;

/// Blocks until it has an answer or is stopped. Several threads may call it at once.
using Classify = std::function<Classification(const ClassifierCase &, std::stop_token)>;

struct Proposal {
    QString callId;
    Action action;
    HookSay hook;        ///< It holds for the call until another review brings another.
    bool isFree = false; ///< A read that no rule is about, and that only a hook has brought here.
};

struct Batch {
    QList<Proposal> proposals;
    QString folder;
    QString intent;
    bool takesReplacements = false;
    bool isOnThisComputer = false;
    /// The hooks' last word before a person is asked. An error ends the review.
    std::function<Result<HookSay>(const Proposal &)> beforeAsking;
    /// Their word on what the user approves in place of a call's action.
    std::function<HookSay(const Proposal &)> onReplacement;
};

struct Decision {
    Digest digest;
    bool approved = false;
    Decider by = Decider::User;
    QString message;  ///< For the model: the user's note, or why a rule, a hook or the classifier refused.
    QString category; ///< As in ActionDecided.
    std::optional<Replacement> replacement; ///< What the user approved instead.
};

/// Decides on actions, stores each decision, and is the only maker of permits. One agent uses one gate.
class Gate {
public:
    /// A gate that stays in Manual.
    Gate(Judge judge, EventLog &log, Reviewer &reviewer);
    /// `judge` must go by the mode that `mode` has when it is called.
    Gate(Judge judge, EventLog &log, Reviewer &reviewer, std::shared_ptr<ThreadMode> mode, Classify classify);

    /// A gate with batches of its own under the same mode, classifier and counters, for the thread that `judge` suits.
    Gate forSubagent(Judge judge, EventLog &log, Reviewer &reviewer) const;

    Mode mode() const;
    /// Forgets the decisions of the batch before.
    void beginBatch();

    /// Decides on each proposal that has no standing decision: by rule, by the classifier, or else by one question to
    /// the reviewer. A switch of mode meanwhile starts it afresh. If the reviewer corrects an encoding instead of
    /// answering, that is returned and what was asked stays undecided.
    Result<std::optional<EncodingCorrection>> review(const Batch &batch, std::stop_token stop);

    std::optional<Decision> decisionOn(const QString &callId) const;
    /// What the user wrote when they approved the call. Unlike the decision, it outlasts release().
    QString noteOn(const QString &callId) const { return m_notes.value(callId); }
    /// Whether exactly this action was approved in this batch, and the rules still let that stand. Only a person's
    /// approval outlasts a switch of mode.
    bool approves(const Proposal &proposal) const;

    /// Stores the start of an approved action and uses the approval up. Error::Conflict if there is none, or if the
    /// mode has changed just now: the action then needs another review. If the user replaced the action, the permit is
    /// for the replacement.
    Result<Permit> release(const Proposal &proposal);

    /// Reviews and releases the one proposal of `alone`, within the current batch. Error::Denied if it is declined.
    Result<Permit> permitAlone(const Batch &alone, std::stop_token stop);
    /// The same for an action outside any batch of calls.
    Result<Permit> requestPermit(const Action &action, const QString &folder, std::stop_token stop);
    /// For what the user does directly, which is its own approval. It is stored like any other.
    Result<Permit> permitForUser(const Action &action, const QString &purpose);

private:
    struct Standing {
        Decision decision;
        quint64 modeEpoch = 0;
        qsizetype changesBefore = 0; ///< How many of m_changesMade there were at the decision.
    };
    struct Round;

    /// By the rules and the call's hooks together.
    Verdict judge(const QString &callId, const Action &action) const;
    bool isDecided(const Proposal &proposal) const;
    bool outlastsSwitches(const Standing &standing) const;
    Result<> decideByRule(const Batch &batch, Round &round);
    Result<> decideByClassifier(const Batch &batch, Round &round);
    Result<> decideBeforeAsking(const Batch &batch, Round &round);
    Result<std::optional<EncodingCorrection>> decideByPerson(const Batch &batch, Round &round);
    void takeRuling(const Batch &batch, Round &round, const ReviewItem &item, const Ruling &ruling);
    Result<> store(Round &round);

    Judge m_judge;
    EventLog &m_log;
    Reviewer &m_reviewer;
    std::shared_ptr<ThreadMode> m_mode;
    Classify m_classify;
    QHash<QString, Standing> m_standing;
    QHash<QString, HookSay> m_hookSays;
    QSet<QString> m_freeCalls;
    QSet<QString> m_approvedByUser;
    QHash<QString, QString> m_notes;
    QList<Digest> m_changesMade;     ///< Those that this batch has released.
    bool m_classifierGaveUp = false; ///< In this batch.
};

} // namespace gatehouse
