#pragma once

#include <QString>

namespace gatehouse::transcript {

/// For a path or a command in a row: line breaks and invisible characters are spelled out.
QString singleLine(const QString &text);
/// A long text's start and end, around a line that says how much is left out.
QString shortened(const QString &text);
/// Whether shortened() leaves anything out.
bool isShortened(const QString &text);
/// The last few lines.
QString lastLines(const QString &text);

} // namespace gatehouse::transcript
