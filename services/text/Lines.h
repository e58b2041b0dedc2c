#pragma once

#include <QStringList>

namespace gatehouse {

/// For a name, a title or a command among other text: one line, with whatever could hide or reorder it spelt out.
QString oneLine(const QString &text, qsizetype maxLength = 200);

/// Rows of cells as lines with aligned columns.
QString alignColumns(const QList<QStringList> &rows);

} // namespace gatehouse
