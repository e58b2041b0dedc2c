#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace gatehouse {

/// The user's corrections of guessed encodings, by the absolute path of a file or of a project's folder.
/// A file's own entry always holds. A folder's holds for the files under it that are not valid Unicode.
using EncodingChoices = QMap<QString, QByteArray>;

} // namespace gatehouse
