#include "ui/transcript/Finder.h"

#include "ui/transcript/TranscriptView.h"

#include <QDeadlineTimer>

namespace gatehouse::transcript {

Finder::Finder(TranscriptView &view) : FindBar(tr("Find in the conversation")), m_view(view)
{
    connect(&m_reading, &QTimer::timeout, this, &Finder::readSome);
    connect(this, &FindBar::queryChanged, this, &Finder::restart);
    connect(this, &FindBar::matchChosen, this, &Finder::showMatch);
}

void Finder::restart()
{
    m_matches.clear();
    m_next = 0;
    m_reading.start();
}

void Finder::readSome()
{
    constexpr int SliceMs = 8;
    const BlockList &blocks = m_view.blocks();
    const QString words = query();
    for (const QDeadlineTimer slice(SliceMs); !words.isEmpty() && m_next < blocks.count(); ++m_next) {
        if (slice.hasExpired())
            return;
        Block block = blocks.at(m_next);
        block.expanded |= std::holds_alternative<ToolEntry>(blocks.entryOf(m_next));
        const qsizetype count = layOutBlock(block, blocks.entryOf(m_next), 0).find(words).size();
        for (int ordinal = 0; ordinal < count; ++ordinal)
            m_matches.append({block.id, ordinal});
    }
    m_reading.stop();
    // The newest is nearest to where the reader is.
    setMatches(static_cast<int>(m_matches.size()), static_cast<int>(m_matches.size()) - 1);
}

void Finder::showMatch(int index)
{
    BlockList &blocks = m_view.blocks();
    const Match match = m_matches.value(index);
    const int block = blocks.find(match.block);
    if (block < 0)
        return;
    if (match.ordinal >= blocks.sheet(block).find(query()).size() && !blocks.at(block).expanded &&
        !blocks.at(block).piece)
        blocks.toggle(block);
    if (const QList<TextRange> ranges = blocks.sheet(block).find(query()); match.ordinal < ranges.size())
        m_view.showRange(block, ranges.at(match.ordinal));
}

} // namespace gatehouse::transcript
