#pragma once

#include "app/cli/Flag.h"
#include "models/Result.h"

#include <QMap>

namespace gatehouse {

/// The words of a command line, sorted but not yet judged.
struct Arguments {
    QMap<QString, QString> flags; ///< The values by Flag::name(). Of a repeated flag, the last counts.
    QStringList operands;
};

/// The error names an unknown flag, with the likely right one, or a flag that lacks its value.
Result<Arguments> splitArguments(const QList<Flag> &flags, const QStringList &words);

/// A flag's value as a whole number of at least `least`.
Result<int> parseNumber(const QString &value, int least);

} // namespace gatehouse
