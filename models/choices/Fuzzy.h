#pragma once

#include <QStringList>

#include <optional>

namespace gatehouse {

/// How well `query` abbreviates `text`, higher being better, or nothing unless its characters occur there in order.
/// Case is ignored, and in a path the last name counts most.
std::optional<int> fuzzyScore(QStringView query, QStringView text);

/// The positions of the best `limit` matches, best first. Equal matches keep their order.
QList<qsizetype> bestMatches(QStringView query, const QStringList &texts, qsizetype limit);

} // namespace gatehouse
