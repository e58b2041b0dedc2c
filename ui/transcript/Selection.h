#pragma once

#include "ui/transcript/BlockList.h"

namespace gatehouse::transcript {

/// Selected text, as two positions that outlive any layout.
class Selection {
public:
    enum class Unit { Character, Word, Line };

    bool isEmpty() const { return m_start == m_end; }
    TextPosition start() const { return m_start; }
    TextPosition end() const { return m_end; }
    /// The part of it in one block.
    TextRange rangeIn(int block, int length) const;

    /// Selects the unit at a position. extendTo() then grows from there by the same unit.
    void begin(BlockList &blocks, TextPosition position, Unit unit);
    void extendTo(BlockList &blocks, TextPosition position);
    void selectAll(const BlockList &blocks);
    void select(int block, TextRange range);
    void apply(Splice splice);

private:
    std::pair<TextPosition, TextPosition> unitAt(BlockList &blocks, TextPosition position) const;

    Unit m_unit = Unit::Character;
    std::pair<TextPosition, TextPosition> m_origin;
    TextPosition m_start;
    TextPosition m_end;
};

} // namespace gatehouse::transcript
