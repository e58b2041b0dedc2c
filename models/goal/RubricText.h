#pragma once

#include "models/Result.h"
#include "models/goal/Criterion.h"

#include <QHash>

namespace gatehouse {

/// Criteria from their text form. An error names `name` and the line.
Result<Criteria> parseRubric(const QString &text, const QString &name);

struct ParsedRubric {
    Criteria criteria;
    QHash<QString, qsizetype> patternLines; ///< Where each `protect` pattern is first written.
};

Result<ParsedRubric> parseRubricWithLines(const QString &text, const QString &name);
Error rubricError(const QString &name, qsizetype line, const QString &problem);

/// The text form, which parses back to the same criteria.
QString formatRubric(const Criteria &criteria);

/// Whether nobody could tell from the result if it holds, as with "good quality". A heuristic, for a warning.
bool isUnobservable(const Criterion &criterion);

} // namespace gatehouse
