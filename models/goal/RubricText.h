#pragma once

#include "models/Result.h"
#include "models/goal/Criterion.h"

namespace gatehouse {

/// Criteria from their text form. An error names `name` and the line.
Result<Criteria> parseRubric(const QString &text, const QString &name);

/// The text form, which parses back to the same criteria.
QString formatRubric(const Criteria &criteria);

/// Whether nobody could tell from the result if it holds, as with "good quality". A heuristic, for a warning.
bool isUnobservable(const Criterion &criterion);

} // namespace gatehouse
