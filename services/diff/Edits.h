#pragma once

#include <QByteArray>
#include <QList>

namespace gatehouse {

/// A run of items of the old sequence that gives way to a run of the new. Either may be empty. Counted from zero.
struct Edit {
    int oldStart = 0;
    int oldCount = 0;
    int newStart = 0;
    int newCount = 0;
};

/// Compares two sequences of items, each item ending in a line feed. The edits are in order.
QList<Edit> findEdits(const QByteArray &before, const QByteArray &after);

} // namespace gatehouse
