#pragma once

#include "models/Question.h"

#include <functional>

namespace gatehouse {

/// What the rules alone say about an action.
struct Verdict {
    enum class Kind { Allow, Classify, Ask, Deny };

    Kind kind = Kind::Ask;
    QString rule;                       ///< For Allow and Deny: short, and shown beside the action.
    QString explanation;                ///< For Deny: what the model is told.
    AskReason reason = AskReason::Mode; ///< For Ask, and for a Deny that stands in for one.
    QStringList guardedPaths;           ///< For Ask: the files that criteria rest on.
    QList<RuleOffer> offers;            ///< For Ask: the rules that would allow it.
    bool byHook = false;                ///< Then `rule` holds the hook's words.
};

using Judge = std::function<Verdict(const Action &)>;

} // namespace gatehouse
