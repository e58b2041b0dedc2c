#pragma once

#include "ui/transcript/Sheet.h"

namespace gatehouse::transcript {

struct CodeBlock {
    QString code;
    QString language;
    Qt::Edges open; ///< Where the same code goes on in another sheet.
    Spot copy;      ///< Its copy button, not yet placed.
};

// These add to a sheet from `top` down, and return the bottom of what they added.
qreal addMarkdown(Sheet &sheet, const QString &source, qreal top);
qreal addCode(Sheet &sheet, const CodeBlock &block, qreal left, qreal top);

/// Places a spot as a small copy button.
void addCopyButton(Sheet &sheet, Spot spot, QPointF centre);

} // namespace gatehouse::transcript
