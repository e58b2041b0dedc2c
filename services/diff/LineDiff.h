#pragma once

#include "models/Action.h"

namespace gatehouse {

struct LineCounts {
    qint64 added = 0;
    qint64 removed = 0;

    bool operator==(const LineCounts &) const = default;
};

/// The lines that a change adds and removes, over all its text files. Blocking, but cheap for a typical edit.
LineCounts countChangedLines(const ChangeSet &changes);

} // namespace gatehouse
