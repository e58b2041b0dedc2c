#pragma once

#include <QString>

namespace gatehouse {

struct TextDiff;

/// A row of a diff in words, for someone who sees neither its colours nor its signs.
QString spokenRow(const TextDiff &diff, int row);

} // namespace gatehouse
