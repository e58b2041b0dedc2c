#pragma once

#include "models/Result.h"

#include <QImage>

namespace gatehouse {

/// A file that goes with the next message.
struct Attachment {
    QString path;
    QImage thumbnail; ///< Null for what is no picture.
};

/// Blocking. A picture that is too large for a model is replaced by a smaller copy.
Result<Attachment> attachmentOfFile(const QString &path);

/// Blocking. Saves a pasted picture in the cache folder, where it stays for a month.
Result<Attachment> attachmentOfPicture(const QImage &picture);

} // namespace gatehouse
