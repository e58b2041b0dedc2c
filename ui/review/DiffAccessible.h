#pragma once

namespace gatehouse {

class DiffPane;
class DiffView;

/// Makes a pane of this view a list to screen readers, with an item for each row of the diff. While one is running,
/// Up and Down move the view's mark from row to row, and it is told of each.
void makeAccessible(DiffView &view, DiffPane &pane);

} // namespace gatehouse
