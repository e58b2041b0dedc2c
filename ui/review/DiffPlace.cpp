#include "ui/review/DiffPlace.h"

#include <algorithm>

namespace gatehouse {

QList<DiffPlace> findInDiff(const TextDiff &diff, const QString &query, const std::stop_token &stop)
{
    QList<DiffPlace> places;
    for (int index = 0; index < diff.rows.size() && !query.isEmpty() && !stop.stop_requested(); ++index) {
        const DiffRow &row = diff.rows[index];
        if (row.changed && row.oldLine != DiffRow::NoLine &&
            diff.before.line(row.oldLine).contains(query, Qt::CaseInsensitive))
            places.append({index, true});
        if (row.newLine != DiffRow::NoLine && diff.after.line(row.newLine).contains(query, Qt::CaseInsensitive))
            places.append({index, false});
    }
    return places;
}

int sectionOfRow(const TextDiff &diff, int row)
{
    return static_cast<int>(std::ranges::upper_bound(diff.sections, row, {}, &DiffSection::firstRow) -
                            diff.sections.begin()) -
           1;
}

} // namespace gatehouse
