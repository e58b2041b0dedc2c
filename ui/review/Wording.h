#pragma once

#include "models/Question.h"

namespace gatehouse {

/// Outside text for a place that has one line: line breaks and tabs are spelled out along with invisible characters.
QString revealedLine(const QString &text);

/// Relative to `folder` if it lies inside, and revealed.
QString shownPath(const QString &path, const QString &folder);

/// As in "1.5 MB".
QString shownSize(qint64 bytes);

/// A few words on what happens to a file, such as "New file".
QString fateOf(const FileChange &file);

bool deletesFolder(const ChangeSet &changes);

/// The path or the command, on one line.
QString titleOf(const Action &action, const QString &folder);

/// As in "Command" or "Fetch a page".
QString kindName(const Action &action);

QString iconNameOf(const Action &action);

/// Such a request is about changes that have already happened, and holds no other kind of item.
bool isAboutTampering(const ReviewRequest &request);

/// To follow the thread's title, as in "asked because the mode is Manual".
QString shortReason(AskReason reason);

/// What deserves more than the usual care about an item, in whole sentences. Often nothing.
QStringList cautionsFor(const ReviewItem &item);
QStringList cautionsFor(const ChangeSet &changes);

} // namespace gatehouse
