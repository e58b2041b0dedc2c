#pragma once

#include "models/Result.h"
#include "models/review/Shaping.h"
#include "services/diff/LineDiff.h"
#include "services/diff/Merge.h"

namespace gatehouse {

// What becomes of a change that the user has shaped. All of it blocks.

struct ShapedChanges {
    ChangeSet changes; ///< Without the files that no longer change.
    QString account;   ///< For the model. Empty if all is as proposed.
    LineCounts lines;
};

/// The file's bytes with only the kept hunks. Each line keeps the very bytes that it has on its own side.
Result<QByteArray> keptBytes(const ShapedFile &file);

/// The file with this text in place of keptBytes(), in its own encoding and with its own line endings. Comments follow
/// their lines.
Result<ShapedFile> withText(const ShapedFile &file, const QString &text);

/// Paths in the account are relative to `folder`.
Result<ShapedChanges> applyShaping(const Shaping &files, const QString &folder);

/// `now` with what the user had made of an earlier proposal for that file. Unless it is clean, it has conflict markers.
std::optional<Merged> carriedOver(const ShapedFile &earlier, const FileChange &now);

/// For the model. Empty if there are none. The lines of a secret file are not quoted.
QString describeComments(const Shaping &files, const QString &folder, bool isSecret = false);

} // namespace gatehouse
