#pragma once

namespace gatehouse::goal {

/// Makes the criteria a list to screen readers, in which each item is described by its status and its evidence.
/// Calling it again does nothing.
void installCriteriaAccessibility();

} // namespace gatehouse::goal
