#pragma once

#include "models/Result.h"

#include <QStringList>

namespace gatehouse {

/// How hard a model may be asked to reason, from least to most.
const QStringList &effortLevels();

/// In the place of a level: send none, whatever the settings say.
inline constexpr QLatin1StringView ModelsOwnEffort("default");

/// One of effortLevels(), in any case. The error lists them.
Result<QString> parseEffort(const QString &typed);

/// The next level towards the three that all reasoning models take. Empty for those three.
QString milderEffort(const QString &level);

/// In tokens, for the models that take a budget and no level.
int thinkingBudget(const QString &level);

} // namespace gatehouse
