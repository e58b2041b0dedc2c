#pragma once

#include "models/Event.h"
#include "models/Result.h"

namespace gatehouse {

class WorkspaceReader;

/// In Base64 this is 5 MiB, the most that Anthropic takes.
inline constexpr qint64 LargestPictureBytes = qint64{15} << 18U;

/// Whether it ends as the name of a PNG, JPEG, GIF or WebP file does.
bool isPictureName(const QString &name);

/// The media type of a PNG, JPEG, GIF or WebP picture; empty for anything else.
QString pictureTypeOf(const QByteArray &bytes);

/// Blocking. The media type follows the content, since servers refuse a JPEG that is said to be a PNG.
Result<FileAttached> readPicture(const QString &path, const WorkspaceReader &files);

} // namespace gatehouse
