#pragma once

#include "ui/transcript/BlockList.h"

namespace gatehouse::transcript {

/// Where the reader is: at the end, or at an offset into one block. Nothing that happens to other blocks, nor the
/// correction of an estimated height, moves what they see.
class ScrollPosition {
public:
    explicit ScrollPosition(BlockList &blocks) : m_blocks(blocks) {}

    int firstBlock() const { return m_block; }
    bool isFollowing() const { return m_following; }
    int value() const { return m_blocks.top(m_block) + m_offset; }
    int maximum() const { return std::max(m_blocks.top(m_blocks.count()) + m_tailHeight - m_viewHeight, 0); }

    void follow() { m_following = true; }
    /// Stays here, unless this is still the end when next settled.
    void stay() { m_following = false; }
    /// While held, not even being at the end starts following.
    void setHeld(bool held) { m_held = held; }
    void moveBy(int pixels);
    void moveTo(int value);
    void apply(Splice splice);

    /// Lays out what is in view. `tailHeight` is that of what comes after the last block.
    void settle(int viewHeight, int tailHeight);

private:
    void moveToEnd();
    void findFirstBlock();

    BlockList &m_blocks;
    int m_block = 0;
    int m_offset = 0;
    int m_viewHeight = 0;
    int m_tailHeight = 0;
    bool m_following = true;
    bool m_held = false;
};

} // namespace gatehouse::transcript
