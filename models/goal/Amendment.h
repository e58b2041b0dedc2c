#pragma once

#include "models/goal/Criterion.h"

namespace gatehouse {

/// How a list of criteria differs from an earlier one.
struct Amendment {
    /// For each new criterion, the earlier one that it stands for, changed or not. None if it is added.
    QList<std::optional<Criterion>> origins;
    Criteria dropped;
    int added = 0;
    int changed = 0;

    static Amendment between(const Criteria &before, const Criteria &after);
};

} // namespace gatehouse
