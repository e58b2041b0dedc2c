#pragma once

#include "services/diff/TextDiff.h"

namespace gatehouse {

/// One side of a row of a diff.
struct DiffPlace {
    int row = -1;
    bool isOld = false;
    bool operator==(const DiffPlace &) const = default;
};

/// The lines that hold `query` in any case, folded ones too, in order. Blocking.
QList<DiffPlace> findInDiff(const TextDiff &diff, const QString &query, const std::stop_token &stop);

int sectionOfRow(const TextDiff &diff, int row);

} // namespace gatehouse
