#pragma once

#include <QString>

#include <functional>

class QObject;

namespace gatehouse {

/// Hands a file to the desktop if it is plain text or a picture, and its folder if opening it might run it. `complain`
/// gets the reason for a failure, on the thread of `context`: `unopened`, if the desktop has no program for it.
void openSafely(const QString &path, const QString &unopened, QObject *context,
                std::function<void(const QString &)> complain);

} // namespace gatehouse
