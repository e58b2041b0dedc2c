#pragma once

#include "app/terminal/Exit.h"
#include "models/goal/Criterion.h"

namespace gatehouse {

/// Blocking. The criteria that the value of `--rubric` gives for work in `folder`. With a `base` revision, a file is
/// read from that commit, and it is there that each `protect` must match.
tl::expected<Criteria, Exit> readRubricFlag(const QString &value, const QString &folder, const QString &base);

} // namespace gatehouse
