#include "ui/transcript/BlockList.h"

#include "ui/transcript/ToolLayout.h"

#include <algorithm>

namespace gatehouse::transcript {

BlockList::BlockList(const TranscriptModel &model) : m_model(model)
{
    connect(&model, &TranscriptModel::rowsInserted, this,
            [this](const QModelIndex &, int first, int last) { insertRows(first, last); });
    connect(&model, &TranscriptModel::rowsRemoved, this,
            [this](const QModelIndex &, int first, int last) { removeRows(first, last); });
    connect(&model, &TranscriptModel::dataChanged, this, [this](const QModelIndex &first, const QModelIndex &last) {
        for (int row = first.row(); row <= last.row(); ++row)
            refreshRow(row);
    });
    insertRows(0, model.rowCount() - 1);
}

int BlockList::find(quint64 id) const
{
    const auto found = std::ranges::find(m_blocks, id, &Block::id);
    return found == m_blocks.end() ? -1 : static_cast<int>(found - m_blocks.begin());
}

void BlockList::setWidth(int width)
{
    if (std::exchange(m_width, width) != width)
        dropLayouts();
}

void BlockList::dropLayouts()
{
    m_sheets.clear();
    emit changed();
}

const Sheet &BlockList::sheet(int index)
{
    Block &block = m_blocks[index];
    if (const Sheet *kept = m_sheets.object(block.id))
        return *kept;
    m_sheets.insert(block.id, new Sheet(layOutBlock(block, entryOf(index), m_width)));
    ++m_layoutsMade;
    const Sheet &made = *m_sheets.object(block.id);
    if (std::exchange(block.height, made.height()) != made.height())
        m_tops.clear();
    return made;
}

int BlockList::top(int index) const
{
    if (m_tops.isEmpty()) {
        m_tops.resize(m_blocks.size() + 1);
        int *next = m_tops.data();
        int y = 0;
        for (const Block &block : m_blocks)
            *next++ = std::exchange(y, y + block.height);
        *next = y;
    }
    return m_tops.at(index);
}

int BlockList::indexAt(int y) const
{
    if (y >= top(count()))
        return std::max(count() - 1, 0);
    return std::max(static_cast<int>(std::ranges::upper_bound(m_tops, y) - m_tops.begin()) - 1, 0);
}

void BlockList::toggle(int index)
{
    m_blocks[index].chosenExpanded = !at(index).expanded;
    refreshRow(at(index).row);
}

QString BlockList::text(TextPosition from, TextPosition to) const
{
    QString text;
    for (int index = from.block; index <= std::min(to.block, count() - 1); ++index) {
        const Block &block = at(index);
        if (index > from.block) {
            const bool continues = block.piece && block.piece->begin > 0 && at(index - 1).row == block.row;
            text += seamText(continues ? block.piece->seam : Piece::Seam::Line);
        }
        const Sheet sheet = layOutBlock(block, entryOf(index), 0);
        const int start = index == from.block ? from.offset : 0;
        const int end = index == to.block ? to.offset : sheet.length();
        text += sheet.text({start, std::max(end - start, 0)});
    }
    return text;
}

TextPosition BlockList::endOf(int index) const
{
    return {index, layOutBlock(at(index), entryOf(index), 0).length()};
}

QString BlockList::codeFrom(int index) const
{
    const QString source = entryText(entryOf(index));
    QString code = codeOf(at(index).piece.value_or(Piece()), source);
    while (at(index).joins.testFlag(Qt::BottomEdge)) {
        const Piece piece = at(++index).piece.value_or(Piece());
        code += seamText(piece.seam) + codeOf(piece, source);
    }
    return code;
}

void BlockList::insertRows(int first, int last)
{
    const int start = firstBlockOf(first);
    for (int index = start; index < count(); ++index)
        m_blocks[index].row += last - first + 1;
    QList<Block> inserted;
    for (int row = first; row <= last; ++row)
        inserted += blocksOf(row, std::nullopt);
    splice(start, 0, inserted);
    refreshToolRow(first - 1);
    refreshToolRow(last + 1);
}

void BlockList::removeRows(int first, int last)
{
    const int start = firstBlockOf(first);
    const int end = firstBlockOf(last + 1);
    for (int index = end; index < count(); ++index)
        m_blocks[index].row -= last - first + 1;
    splice(start, end - start, {});
    refreshToolRow(first - 1);
    refreshToolRow(first);
}

void BlockList::refreshRow(int row)
{
    const int start = firstBlockOf(row);
    const int oldCount = firstBlockOf(row + 1) - start;
    const QList<Block> fresh = blocksOf(row, oldCount > 0 ? at(start).chosenExpanded : std::nullopt);
    const int shared = std::min(oldCount, static_cast<int>(fresh.size()));
    for (int part = 0; part < shared; ++part) {
        Block &old = m_blocks[start + part];
        Block block = fresh[part];
        if (block.piece && block.piece == old.piece && block.stamp == old.stamp && block.joins == old.joins)
            continue;
        m_sheets.remove(old.id);
        block.id = old.id;
        block.height = std::max(block.height, old.height);
        old = block;
    }
    splice(start + shared, oldCount - shared, fresh.sliced(shared));
}

// The rows of a group share one outline, so a row's shape depends on its neighbours.
void BlockList::refreshToolRow(int row)
{
    if (isTool(row))
        refreshRow(row);
}

void BlockList::splice(int at, int removed, const QList<Block> &inserted)
{
    for (int index = at; index < at + removed; ++index)
        m_sheets.remove(m_blocks.at(index).id);
    m_blocks.remove(at, removed);
    m_blocks.insert(at, inserted.size(), Block());
    std::ranges::copy(inserted, m_blocks.begin() + at);
    m_tops.clear();
    if (const int growth = static_cast<int>(inserted.size()) - removed; growth != 0)
        emit spliced({at, growth});
    emit changed();
}

int BlockList::firstBlockOf(int row) const
{
    return static_cast<int>(std::ranges::lower_bound(m_blocks, row, {}, &Block::row) - m_blocks.begin());
}

bool BlockList::isTool(int row) const
{
    return row >= 0 && row < m_model.rowCount() && std::holds_alternative<ToolEntry>(m_model.entry(row));
}

QList<Block> BlockList::blocksOf(int row, std::optional<bool> chosenExpanded)
{
    const TranscriptEntry &entry = m_model.entry(row);
    QList<Block> blocks;
    if (const auto *user = std::get_if<UserEntry>(&entry)) {
        appendPieces(blocks, row, user->text, cutPlainText(user->text));
        return blocks;
    }
    if (const auto *answer = std::get_if<AnswerEntry>(&entry)) {
        appendPieces(blocks, row, answer->text, cutMarkdown(answer->text));
        return blocks;
    }

    const auto *tool = std::get_if<ToolEntry>(&entry);
    Block head{.id = ++m_lastId,
               .row = row,
               .expanded = chosenExpanded.value_or(tool != nullptr && startsExpanded(*tool)),
               .chosenExpanded = chosenExpanded,
               .height = EntryGap + m_lineHeight};
    head.joins.setFlag(Qt::TopEdge, tool != nullptr && isTool(row - 1));
    head.joins.setFlag(Qt::BottomEdge, tool != nullptr && isTool(row + 1));
    blocks.append(head);
    if (const auto *reasoning = std::get_if<ReasoningEntry>(&entry); reasoning && head.expanded) {
        appendPieces(blocks, row, reasoning->text, cutPlainText(reasoning->text));
        blocks[1].joins.setFlag(Qt::TopEdge);
    }
    return blocks;
}

void BlockList::appendPieces(QList<Block> &blocks, int row, const QString &text, const QList<Piece> &pieces)
{
    constexpr int CharacterWidth = 7;
    const int perLine = std::max(m_width / CharacterWidth, 1);
    for (const Piece &piece : pieces) {
        const QStringView content = piece.in(text);
        const auto lines = static_cast<int>(std::max(content.count(u'\n'), content.size() / perLine)) + 1;
        Block block{.id = ++m_lastId,
                    .row = row,
                    .piece = piece,
                    .stamp = qHash(content),
                    .height = EntryGap + (lines * m_lineHeight)};
        if (piece.seam != Piece::Seam::Paragraph && !blocks.isEmpty()) {
            block.joins.setFlag(Qt::TopEdge);
            blocks.last().joins.setFlag(Qt::BottomEdge);
        }
        blocks.append(block);
    }
}

} // namespace gatehouse::transcript
