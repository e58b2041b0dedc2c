#include "ui/transcript/ScrollPosition.h"

#include <algorithm>

namespace gatehouse::transcript {

void ScrollPosition::moveBy(int pixels)
{
    m_following = false;
    m_offset += pixels;
}

void ScrollPosition::moveTo(int value)
{
    m_following = false;
    m_block = m_blocks.indexAt(value);
    m_offset = value - m_blocks.top(m_block);
}

void ScrollPosition::apply(Splice splice)
{
    if (splice.removes(m_block))
        m_offset = 0;
    m_block = std::clamp(splice.moved(m_block), 0, std::max(m_blocks.count() - 1, 0));
}

void ScrollPosition::settle(int viewHeight, int tailHeight)
{
    m_viewHeight = viewHeight;
    m_tailHeight = tailHeight;
    if (!m_following) {
        findFirstBlock();
        for (int index = m_block, y = -m_offset; index < m_blocks.count() && y < viewHeight; ++index)
            y += m_blocks.measure(index);
        if (value() < maximum())
            return;
        m_following = !m_held;
    }
    moveToEnd();
}

void ScrollPosition::moveToEnd()
{
    m_block = std::max(m_blocks.count() - 1, 0);
    m_offset = (m_blocks.count() > 0 ? m_blocks.measure(m_block) : 0) + m_tailHeight - m_viewHeight;
    findFirstBlock();
}

// Walks by real heights, so that a step of the wheel moves the text by exactly that much.
void ScrollPosition::findFirstBlock()
{
    while (m_offset < 0 && m_block > 0)
        m_offset += m_blocks.measure(--m_block);
    while (m_block + 1 < m_blocks.count() && m_offset >= m_blocks.measure(m_block))
        m_offset -= m_blocks.measure(m_block++);
    m_offset = std::max(m_offset, 0);
}

} // namespace gatehouse::transcript
