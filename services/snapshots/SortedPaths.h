#pragma once

#include <QStringList>

namespace gatehouse {

/// A set of paths that costs next to nothing to make from a sorted list, where hashing each would slow a checkpoint.
class SortedPaths {
public:
    explicit SortedPaths(QStringList paths = {});

    /// Quickest when the paths are asked for in order.
    bool contains(const QString &path) const;
    bool hasAnyUnder(const QString &folder) const;

private:
    QStringList m_paths;
    mutable qsizetype m_likelyNext = 0;
};

} // namespace gatehouse
