#include "services/snapshots/SortedPaths.h"

#include <algorithm>

namespace gatehouse {

SortedPaths::SortedPaths(QStringList paths) : m_paths(std::move(paths))
{
    if (!std::ranges::is_sorted(std::as_const(m_paths)))
        m_paths.sort();
}

bool SortedPaths::contains(const QString &path) const
{
    const auto isNext = [&] { return m_likelyNext < m_paths.size() && m_paths[m_likelyNext] == path; };
    if (!isNext())
        m_likelyNext = std::ranges::lower_bound(m_paths, path) - m_paths.begin();
    const bool found = isNext();
    m_likelyNext += found ? 1 : 0;
    return found;
}

bool SortedPaths::hasAnyUnder(const QString &folder) const
{
    const QString prefix = folder + u'/';
    const auto first = std::ranges::lower_bound(m_paths, prefix);
    return first != m_paths.end() && first->startsWith(prefix);
}

} // namespace gatehouse
