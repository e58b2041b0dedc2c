#pragma once

#include "tests/support/Scratch.h"

namespace gatehouse::test {

/// Runs a script in bash in the project, with a Git identity, and gives its output. One that fails ends the tests.
QByteArray shellIn(const Scratch &scratch, const QString &script);

/// Every path under a folder, `.git` too, with its type, mode and content.
QByteArray fingerprintOf(const Scratch &scratch, const QString &folder = ".");

} // namespace gatehouse::test
