#pragma once

#include "models/Action.h"

#include <QSet>

namespace gatehouse {

struct LineComment {
    int line = 0;       ///< Counted from one.
    bool isOld = false; ///< It is a line of the file as it was.
    QString quote;
    QString text;
    bool operator==(const LineComment &) const = default;
};

/// One file of a change, and what the user has made of it.
struct ShapedFile {
    FileChange proposed; ///< For a rename, from the old path's content to the new one's.
    QString renamedFrom;
    bool dropped = false;
    std::optional<QByteArray> edited; ///< In place of the proposed bytes.
    QSet<int> droppedHunks;           ///< Sections of the diff of shown().
    QSet<int> droppedBeforeEditing;   ///< Sections of the diff of `proposed`.
    QList<LineComment> comments;

    FileChange shown() const;
    bool isReshaped() const { return dropped || edited || !droppedHunks.isEmpty(); }
    /// Whether it is one text file that has, and will have, content of its own.
    bool isEditable() const;
};

using Shaping = QList<ShapedFile>;

/// Also keeps or drops whatever that depends on: a folder cannot go while a file in it stays.
void setDropped(Shaping &files, qsizetype row, bool dropped);

/// A row for each path.
Shaping withoutRenames(const ChangeSet &changes);

} // namespace gatehouse
