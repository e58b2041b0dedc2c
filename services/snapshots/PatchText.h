#pragma once

#include "models/Action.h"

#include <QStringList>

namespace gatehouse {

/// One file's part of a unified diff, in plain English where its content cannot be shown.
QString unifiedDiff(const QString &path, const FileState &before, const FileState &after);

/// Joins diffs within `room` characters. Short ones stay whole, and long ones share what is left and say they are cut.
QString joinWithin(QStringList diffs, qsizetype room);

} // namespace gatehouse
