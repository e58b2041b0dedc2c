#include "services/base/Suggest.h"

#include <numeric>
#include <vector>

namespace gatehouse {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours each count one.
qsizetype editDistance(const QString &from, const QString &to)
{
    QList<qsizetype> older(to.size() + 1);
    QList<qsizetype> previous(to.size() + 1);
    QList<qsizetype> current(to.size() + 1);
    std::iota(current.begin(), current.end(), 0);
    for (qsizetype i = 1; i <= from.size(); ++i) {
        older.swap(previous);
        previous.swap(current);
        current[0] = i;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            const qsizetype replaced = previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, replaced});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                current[j] = std::min(current[j], older[j - 2] + 1);
        }
    }
    return current.last();
}

} // namespace

QString nearestWord(const QString &typed, const QStringList &candidates)
{
    QString nearest;
    qsizetype shortest = std::max<qsizetype>(1, typed.size() / 3) + 1;
    for (const QString &candidate : candidates) {
        const qsizetype distance = editDistance(typed.toLower(), candidate.toLower());
        if (distance < shortest) {
            shortest = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace gatehouse
