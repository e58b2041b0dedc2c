#pragma once

#include <QString>

class QWidget;

namespace gatehouse {

/// Opens a window on all of a result, however long, with line numbers and a search.
void showOutput(const QString &title, const QString &text, QWidget *parent);

} // namespace gatehouse
