#pragma once

#include "models/transcript/TranscriptModel.h"
#include "ui/transcript/Block.h"

#include <QCache>

#include <compare>

namespace gatehouse::transcript {

/// A place in the transcript's text.
struct TextPosition {
    int block = 0;
    int offset = 0;

    auto operator<=>(const TextPosition &) const = default;
};

/// Blocks that came or went at one place.
struct Splice {
    int at = 0;
    int growth = 0; ///< Negative for blocks that went.

    bool removes(int block) const { return block >= at && block < at - growth; }
    /// Where a block is afterwards. One that went gives way to the next.
    int moved(int block) const { return block < at ? block : std::max(at, block + growth); }
};

/// The model's rows as blocks, one above the other. Only those asked for are laid out, and only the latest are kept.
class BlockList : public QObject {
    Q_OBJECT

public:
    static constexpr int CacheSize = 200;

    explicit BlockList(const TranscriptModel &model);

    int count() const { return static_cast<int>(m_blocks.size()); }
    const Block &at(int index) const { return m_blocks.at(index); }
    const TranscriptEntry &entryOf(int index) const { return m_model.entry(at(index).row); }
    /// Its index, or -1.
    int find(quint64 id) const;

    void setWidth(int width);
    void dropLayouts();
    /// Lays the block out if need be, which corrects its height. Use the result before asking for many more.
    const Sheet &sheet(int index);
    int measure(int index) { return sheet(index).height(); }
    qint64 layoutsMade() const { return m_layoutsMade; }
    qsizetype layoutsKept() const { return m_sheets.size(); }

    /// With the estimates so far. `index` may be count(), for the height of all.
    int top(int index) const;
    /// The nearest block, or 0 if there is none.
    int indexAt(int y) const;

    void toggle(int index);

    // These lay nothing out.
    QString text(TextPosition from, TextPosition to) const;
    QString text(int index) const { return text({index, 0}, endOf(index)); }
    TextPosition endOf(int index) const;
    /// All of the code that starts in this block.
    QString codeFrom(int index) const;

signals:
    void spliced(gatehouse::transcript::Splice splice);
    void changed();

private:
    void insertRows(int first, int last);
    void removeRows(int first, int last);
    void refreshRow(int row);
    void refreshToolRow(int row);
    void splice(int at, int removed, const QList<Block> &inserted);
    int firstBlockOf(int row) const;
    bool isTool(int row) const;
    QList<Block> blocksOf(int row, std::optional<bool> chosenExpanded);
    void appendPieces(QList<Block> &blocks, int row, const QString &text, const QList<Piece> &pieces);

    const TranscriptModel &m_model;
    QList<Block> m_blocks;
    mutable QList<int> m_tops; ///< Empty when a height has changed.
    QCache<quint64, Sheet> m_sheets{CacheSize};
    quint64 m_lastId = 0;
    qint64 m_layoutsMade = 0;
    int m_width = Size::Column;
    int m_lineHeight = lineHeight();
};

} // namespace gatehouse::transcript
