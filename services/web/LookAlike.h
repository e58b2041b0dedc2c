#pragma once

#include <QStringList>

namespace gatehouse {

/// The ways in which this URL could pass for another, each as a sentence for the user. Usually none.
QStringList lookAlikeWarnings(const QString &address);

} // namespace gatehouse
