#pragma once

#include <QStringList>

namespace gatehouse {

/// The positions of the best `limit` matches, best first. Equal matches keep their order. A text matches if
/// it has the characters of `query` in order. Case is ignored, and in a path the last name counts most.
QList<qsizetype> bestMatches(QStringView query, const QStringList &texts, qsizetype limit);

} // namespace gatehouse
