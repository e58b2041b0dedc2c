#include "ui/transcript/MarkdownLayout.h"

#include "models/Tr.h"
#include "services/text/Invisible.h"
#include "ui/code/Highlighter.h"
#include "ui/transcript/Markdown.h"

#include <algorithm>
#include <numeric>

namespace gatehouse::transcript {
namespace {

constexpr int ListIndent = 22;
constexpr int QuoteIndent = 14;
constexpr int QuoteBarWidth = 2;
constexpr int ParagraphGap = 10;
constexpr int CellPaddingX = 10;
constexpr int CellPaddingY = 6;

int gapBetween(const MarkdownBlock &above, const MarkdownBlock &below)
{
    using enum MarkdownBlock::Kind;
    if (below.kind == Heading)
        return Space::Group;
    if (above.kind == Heading)
        return Space::Tight;
    const bool leavesQuote = above.containers.value(0).isQuote && !below.containers.value(0).isQuote;
    if (above.kind != Paragraph || below.kind != Paragraph || !below.tight || leavesQuote)
        return ParagraphGap;
    return above.containers.isEmpty() ? Space::Tight - 1 : 0;
}

/// Narrow columns get what they need, and the wide ones share the rest.
QList<qreal> columnWidths(const Sheet &sheet, const MarkdownBlock &table, qreal available)
{
    QList<qreal> widths(table.rows.first().size(), 0);
    for (const QList<TableCell> &row : table.rows) {
        const FontRole role = &row == &table.rows.first() ? FontRole::Strong : FontRole::Body;
        for (qsizetype column = 0; column < std::min(row.size(), widths.size()); ++column)
            widths[column] = std::max(widths[column], sheet.naturalWidth(row[column].text, role) + (2 * CellPaddingX));
    }
    QList<qsizetype> order(widths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&widths](qsizetype column) { return widths[column]; });
    auto remaining = static_cast<qreal>(order.size());
    for (const qsizetype column : order) {
        widths[column] = std::min(widths[column], std::floor(available / remaining--));
        available -= widths[column];
    }
    return widths;
}

qreal addTable(Sheet &sheet, const MarkdownBlock &table, qreal left, qreal top)
{
    const QList<qreal> widths = columnWidths(sheet, table, sheet.width() - left);
    const qreal width = std::accumulate(widths.begin(), widths.end(), 0.0);
    qreal y = top;
    for (const QList<TableCell> &row : table.rows) {
        const bool isHead = &row == &table.rows.first();
        qreal x = left;
        qreal height = lineHeight();
        for (qsizetype column = 0; column < std::min(row.size(), widths.size()); ++column) {
            const TextLook look{.font = isHead ? FontRole::Strong : FontRole::Body, .alignment = row[column].alignment};
            const QRectF text = sheet.addText(row[column].text, look, {x + CellPaddingX, y + CellPaddingY},
                                              widths[column] - (2 * CellPaddingX), column == 0 ? "\n" : "\t");
            height = std::max(height, text.height());
            x += widths[column];
        }
        height += 2 * CellPaddingY;
        if (isHead)
            sheet.addBox({.rect = {left, y, width, height}, .fill = &Theme::side, .open = Qt::BottomEdge});
        else
            sheet.addHairline(left, left + width, y);
        y += height;
    }
    sheet.addBox({.rect = {left, top, width, y - top}, .outline = &Theme::line});
    return y;
}

qreal indentOf(const Sheet &sheet, const MarkdownBlock::Container &container)
{
    if (container.isQuote)
        return QuoteIndent;
    if (container.markerWidth <= 2)
        return ListIndent;
    return sheet.naturalWidth({QString(container.markerWidth, '0')}, FontRole::Body) + Space::Tight;
}

qreal addMarkdownBlock(Sheet &sheet, const MarkdownBlock &block, qreal top, QString separator)
{
    qreal left = 0;
    for (const MarkdownBlock::Container &container : block.containers) {
        const qreal indent = indentOf(sheet, container);
        if (!container.marker.isEmpty()) {
            const bool isBullet = container.marker.size() == 1;
            sheet.addText({container.marker}, {.alignment = isBullet ? Qt::AlignHCenter : Qt::AlignRight}, {left, top},
                          indent - Space::Tight, separator);
            separator = QStringLiteral(" ");
        }
        left += indent;
    }

    TextLook look;
    switch (block.kind) {
    case MarkdownBlock::Kind::Code:
        return addCode(sheet, {block.text.text, block.language, {}, {Spot::Kind::Copy, {}, block.text.text}}, left,
                       top);
    case MarkdownBlock::Kind::Table:
        return addTable(sheet, block, left, top);
    case MarkdownBlock::Kind::Rule:
        sheet.addHairline(left, sheet.width(), top + Space::Tight);
        return top + Space::Item;
    case MarkdownBlock::Kind::Heading:
        look.font = block.level <= 2 ? FontRole::Title : FontRole::Strong;
        break;
    case MarkdownBlock::Kind::Paragraph:
        break;
    }
    if (std::ranges::any_of(block.containers, &MarkdownBlock::Container::isQuote))
        look.color = &Theme::muted;
    return sheet.addText(block.text, look, {left, top}, sheet.width() - left, separator).bottom();
}

/// `joinedTop` is where the block above ends, for a bar that runs through both.
void addQuoteBars(Sheet &sheet, const MarkdownBlock &block, const MarkdownBlock *above, qreal joinedTop, qreal bottom)
{
    qreal left = 0;
    for (qsizetype depth = 0; depth < block.containers.size(); ++depth) {
        if (block.containers[depth].isQuote) {
            const bool joins = above == nullptr || above->containers.value(depth).isQuote;
            const qreal top = joins ? joinedTop : joinedTop + gapBetween(*above, block);
            sheet.addBox({.rect = {left, top, QuoteBarWidth, bottom - top}, .fill = &Theme::line, .radius = 0});
        }
        left += indentOf(sheet, block.containers[depth]);
    }
}

} // namespace

qreal addMarkdown(Sheet &sheet, const QString &source, qreal top)
{
    const QList<MarkdownBlock> blocks = parseMarkdown(source);
    const MarkdownBlock *above = nullptr;
    for (const MarkdownBlock &block : blocks) {
        const qreal bottom =
            addMarkdownBlock(sheet, block, top + (above ? gapBetween(*above, block) : 0), block.tight ? "\n" : "\n\n");
        addQuoteBars(sheet, block, above, top, bottom);
        top = bottom;
        above = &block;
    }
    return top;
}

qreal addCode(Sheet &sheet, const CodeBlock &block, qreal left, qreal top)
{
    StyledText text{revealInvisible(block.code)};
    if (sheet.isLaidOut()) {
        for (const CodeSpan &span : highlight(text.text, block.language)) {
            QTextCharFormat format;
            format.setForeground(colourOf(span.syntax));
            text.formats.append({.start = span.start, .length = span.length, .format = format});
        }
    }
    constexpr int Padding = 10;
    const qreal textTop = top + (block.open.testFlag(Qt::TopEdge) ? 0 : Padding);
    const qreal buttonLeft = sheet.width() - Space::Tight - Size::Control;
    const QRectF bounds =
        sheet.addText(text, {.font = FontRole::Code}, {left + Space::Inset, textTop}, buttonLeft - left - Space::Inset);
    const qreal bottom = bounds.bottom() + (block.open.testFlag(Qt::BottomEdge) ? 0 : Padding);
    sheet.addBox({{left, top, sheet.width() - left, bottom - top}, &Theme::side, &Theme::line, block.open});
    if (!block.open.testFlag(Qt::TopEdge)) {
        Spot copy = block.copy;
        copy.label = Tr::tr("Copy the code");
        addCopyButton(sheet, copy, {buttonLeft + (Size::Control / 2.0), textTop + (lineHeight(FontRole::Code) / 2.0)});
    }
    return bottom;
}

void addCopyButton(Sheet &sheet, Spot spot, QPointF centre)
{
    constexpr int Reach = Size::Control / 2;
    sheet.addIcon("copy", centre);
    spot.area = QRect(centre.toPoint() - QPoint(Reach, Reach), QSize(2 * Reach, 2 * Reach));
    sheet.addSpot(std::move(spot));
}

} // namespace gatehouse::transcript
