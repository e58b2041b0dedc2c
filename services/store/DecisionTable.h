#pragma once

#include "models/Action.h"
#include "models/Event.h"

namespace gatehouse {

class ThreadStore;

/// One decision of the gate, in a thread or on something that the user did by hand.
struct DecisionRecord {
    QString thread; ///< Empty outside any.
    QString threadTitle;
    QString folder; ///< Paths are shown relative to this.
    QString agent;
    QDateTime time;
    ActionDecided decision;
    qint64 userAct = 0; ///< Its row, outside any thread.
};

struct DecisionFilter {
    QString thread; ///< Empty for all.
    std::optional<bool> approved;
    qsizetype limit = -1;
};

/// As it was shown. A secret that nobody was to see is not kept.
std::optional<Action> actionBehind(ThreadStore &store, const DecisionRecord &record);

/// The newest first.
Result<QList<DecisionRecord>> listDecisions(ThreadStore &store, const DecisionFilter &filter);

/// For a decision that belongs to no thread. Only the latest thousand are kept.
Result<> storeUserAct(ThreadStore &store, const ActionDecided &decision, const std::optional<Action> &action);

/// Writes them as JSON Lines, with keys and tokens masked, and gives their number.
Result<qsizetype> exportDecisions(ThreadStore &store, const DecisionFilter &filter, const QString &path);

} // namespace gatehouse
