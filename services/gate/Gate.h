#pragma once

#include "services/gate/Permit.h"
#include "services/gate/Reviewer.h"
#include "services/gate/Verdict.h"
#include "services/store/EventLog.h"

#include <QHash>
#include <QSet>

namespace gatehouse {

struct Proposal {
    QString callId;
    Action action;
};

struct Batch {
    QList<Proposal> proposals;
    QString folder;
    QString intent;
};

struct Decision {
    Digest digest;
    bool approved = false;
    Decider by = Decider::User;
    QString message; ///< For the model: the user's note, or why a rule refused.
};

/// Decides on actions, stores each decision, and is the only maker of permits.
class Gate {
public:
    Gate(QString threadId, Judge judge, EventLog &log, Reviewer &reviewer);

    /// Changes the rules, which voids every approval not yet used.
    void setJudge(Judge judge);
    /// Forgets the decisions of the batch before.
    void beginBatch();

    /// Decides on each proposal that has no standing decision: by rule, or else by one question to the reviewer.
    /// If the reviewer corrects an encoding instead, that is returned and what was asked stays undecided.
    Result<std::optional<EncodingCorrection>> review(const Batch &batch, std::stop_token stop);

    std::optional<Decision> decisionOn(const QString &callId) const;
    /// Whether exactly this action was approved, in this batch and mode. A rule must still allow it now.
    bool approves(const Proposal &proposal) const;

    /// Stores the start of an approved action and uses the approval up.
    Result<Permit> release(const Proposal &proposal);

    /// For an action outside any batch of calls: reviews and releases it. Error::Denied if it is declined.
    Result<Permit> requestPermit(const Action &action, const QString &folder, std::stop_token stop);
    /// For what the user does directly, which is its own approval. It is stored like any other.
    Result<Permit> permitForUser(const Action &action, const QString &purpose);

private:
    struct Standing {
        Decision decision;
        Permit::Binding binding;
    };

    bool isDecided(const Proposal &proposal) const;
    Result<> decideByRule(const Batch &batch, ReviewRequest &undecided);
    Result<> acceptRulings(const ReviewRequest &request, const ReviewAnswer &answer);

    Permit::Binding m_binding;
    Judge m_judge;
    EventLog &m_log;
    Reviewer &m_reviewer;
    QHash<QString, Standing> m_standing;
    QSet<QString> m_approvedByUser;
};

} // namespace gatehouse
