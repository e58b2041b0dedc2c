#pragma once

#include "models/modes/AutoRecord.h"
#include "services/gate/Gate.h"

namespace gatehouse {

/// All that Auto's classifier is given.
struct ClassifierCase {
    QList<Proposal> proposals;
    QList<Action> routineChanges; ///< Of the same batch, which a command among the proposals may go on to run.
    QString folder;
    Authority authority;
    std::optional<QString> model; ///< From `/auto model`.
};

struct Assessment {
    enum class Kind { Allow, Deny, NotShown };

    Kind kind = Kind::NotShown;
    QString category;
    QString reason;
};

struct Classification {
    QList<Assessment> assessments;     ///< One for each proposal. A failure denies all that were shown.
    std::optional<Classified> request; ///< Unset if nothing could be shown.
};

} // namespace gatehouse
