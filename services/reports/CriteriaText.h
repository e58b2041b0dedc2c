#pragma once

#include "models/goal/Criterion.h"

namespace gatehouse {

/// What a status rests on: the files that were tampered with, the end of the check's output, or the grader's words.
QString evidenceFor(const CriterionResult &result);

/// Indented lines: each status and criterion, how its check ended, and the evidence unless a check has passed it.
QString describeCriteriaResults(const QList<CriterionResult> &results);

} // namespace gatehouse
