#pragma once

class QWidget;

namespace gatehouse {

/// Outlines a widget while the keyboard is in it. For those that have no caret and no current row to show that.
void addFocusRing(QWidget &widget);

/// For a window's focusNextPrevChild(). Qt's own stops at a page that has a focus proxy, and so jumps over every
/// control between the two. This also passes over a list with no rows.
bool moveFocusOn(QWidget &window, bool forwards);

} // namespace gatehouse
