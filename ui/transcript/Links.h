#pragma once

#include <QString>

namespace gatehouse::transcript {

/// Only the web and mail: any other scheme may start a program.
bool mayOpenLink(const QString &target);
/// Where a link really leads, in plain ASCII, so that no look-alike letter or false user name hides its host.
QString linkDestination(const QString &target);

/// The path in a piece of inline code that reads like one, such as `src/main.c:12`; otherwise empty.
QString fileNamedBy(const QString &code);

} // namespace gatehouse::transcript
