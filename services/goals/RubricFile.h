#pragma once

#include "models/goal/Criterion.h"
#include "services/workspace/Workspace.h"

namespace gatehouse {

/// Parses criteria as the user wrote them, and checks that each `protect` matches a file. `name` is what errors call
/// the text, along with the line.
Result<Criteria> readRubric(const QString &text, const QString &name, const WorkspaceReader &files);

/// The text of a rubric file's bytes, however an editor saved them. Empty, binary and oversized ones are errors.
Result<QString> decodeRubric(const QByteArray &bytes, const QString &name);

/// Blocking. Reads and decodes a file on this computer; `~` is expanded, and a relative path is from `folder`.
Result<QString> loadRubricText(const QString &path, const QString &folder);

} // namespace gatehouse
