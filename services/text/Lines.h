#pragma once

#include <QStringList>

namespace gatehouse {

/// For a name, a title or a command among other text: one line, with whatever could hide or reorder it spelt out.
QString oneLine(const QString &text, qsizetype maxLength = 200);

/// One after the other, without the empty ones. No space follows a Chinese full stop, which brings its own.
QString joinSentences(const QStringList &sentences);

/// With spaces after it, up to this many cells of a terminal.
QString padded(const QString &text, qsizetype cells);

/// Rows of cells as lines with aligned columns.
QString alignColumns(const QList<QStringList> &rows);

} // namespace gatehouse
