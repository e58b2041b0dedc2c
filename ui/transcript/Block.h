#pragma once

#include "models/transcript/TranscriptEntry.h"
#include "ui/transcript/Pieces.h"
#include "ui/transcript/Sheet.h"

namespace gatehouse::transcript {

/// The unit of layout and of scrolling: a whole entry, or one piece of a long one.
struct Block {
    quint64 id = 0; ///< Stays the same while its content grows.
    int row = 0;
    std::optional<Piece> piece; ///< None for an entry that is not a text, and for the header of a reasoning.
    Qt::Edges joins;            ///< Where its box or its text goes on in the next block.
    bool expanded = false;
    std::optional<bool> chosenExpanded; ///< By the reader.
    size_t stamp = 0;                   ///< A hash of its piece.
    int height = 0;                     ///< An estimate, until it has been laid out.
};

/// The space between two entries.
inline constexpr int EntryGap = 14;

/// With a width of 0, the sheet holds only the text.
Sheet layOutBlock(const Block &block, const TranscriptEntry &entry, int width);

} // namespace gatehouse::transcript
