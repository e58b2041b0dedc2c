#pragma once

#include <QStringList>

namespace gatehouse {

/// Does what the words after the program's name ask for, and returns the exit code.
int launch(const QStringList &words);

} // namespace gatehouse
