#include "ui/transcript/Selection.h"

#include <algorithm>

namespace gatehouse::transcript {

TextRange Selection::rangeIn(int block, int length) const
{
    if (block < m_start.block || block > m_end.block)
        return {};
    const int start = block == m_start.block ? m_start.offset : 0;
    return {start, (block == m_end.block ? m_end.offset : length) - start};
}

void Selection::begin(BlockList &blocks, TextPosition position, Unit unit)
{
    m_unit = unit;
    m_origin = unitAt(blocks, position);
    std::tie(m_start, m_end) = m_origin;
}

void Selection::extendTo(BlockList &blocks, TextPosition position)
{
    const auto [start, end] = unitAt(blocks, position);
    m_start = std::min(start, m_origin.first);
    m_end = std::max(end, m_origin.second);
}

void Selection::selectAll(const BlockList &blocks)
{
    *this = {};
    if (blocks.count() > 0)
        m_end = blocks.endOf(blocks.count() - 1);
}

void Selection::select(int block, TextRange range)
{
    m_unit = Unit::Character;
    m_origin = {{block, range.start}, {block, range.end()}};
    std::tie(m_start, m_end) = m_origin;
}

void Selection::apply(Splice splice)
{
    for (TextPosition *position : {&m_origin.first, &m_origin.second, &m_start, &m_end})
        *position = {splice.moved(position->block), splice.removes(position->block) ? 0 : position->offset};
}

std::pair<TextPosition, TextPosition> Selection::unitAt(BlockList &blocks, TextPosition position) const
{
    if (m_unit == Unit::Character)
        return {position, position};
    const Sheet &sheet = blocks.sheet(position.block);
    const TextRange range = m_unit == Unit::Word ? sheet.wordAt(position.offset) : sheet.lineAt(position.offset);
    return {{position.block, range.start}, {position.block, range.end()}};
}

} // namespace gatehouse::transcript
