#pragma once

#include "ui/transcript/Block.h"

namespace gatehouse::transcript {

/// Adds a call's row, with its details if the block is expanded. Returns its bottom.
qreal addToolRow(Sheet &sheet, const Block &block, const ToolEntry &tool, qreal top);

/// Whether a row shows its details until the reader says otherwise.
bool startsExpanded(const ToolEntry &tool);

} // namespace gatehouse::transcript
