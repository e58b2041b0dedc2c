#pragma once

#include "models/Result.h"

namespace gatehouse {

// Gatehouse's own folders under the XDG base folders. They may not exist yet.
QString configFolder();
QString dataFolder();
QString stateFolder();

/// Creates a folder, with its parents, and leaves it readable by the owner only.
Result<> makePrivateFolder(const QString &path);

/// With the home folder in place of a leading `~`. Another user's, as in `~name`, is not looked up.
QString expandHome(const QString &path);

/// Whether `path` is `folder` or lies under it. Both are absolute and resolved.
bool isInside(const QString &path, const QString &folder);

/// The nearest folder at or above `folder` that holds `.git`, or else `folder` itself.
QString projectRoot(const QString &folder);

/// The content of a file embedded from resources/, such as "prompts/system.md".
QByteArray embeddedFile(const QString &name);

} // namespace gatehouse
