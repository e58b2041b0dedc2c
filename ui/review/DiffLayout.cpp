#include "ui/review/DiffLayout.h"

#include "models/Tr.h"
#include "services/text/Invisible.h"
#include "ui/code/CodeEditor.h"

#include <algorithm>
#include <span>
#include <string_view>

namespace gatehouse {
namespace {

using LineKind = PaneLine::Kind;

/// One character on screen.
struct Cell {
    char32_t character = 0;
    char style = 0;
    bool isCode = true;
};

Tint tintOf(LineKind kind, bool marked = false)
{
    if (kind == LineKind::Added)
        return marked ? Tint::AddedWord : Tint::AddedLine;
    if (kind == LineKind::Removed)
        return marked ? Tint::RemovedWord : Tint::RemovedLine;
    return Tint::None;
}

/// Tells, for ascending positions, which of some sorted runs each lies in.
template <typename Run>
class RunCursor {
public:
    RunCursor(const QList<Run> &runs, int from)
        : m_next(std::ranges::partition_point(runs, [from](const Run &run) { return run.start + run.length <= from; })),
          m_end(runs.end())
    {
    }

    const Run *at(int position)
    {
        while (m_next != m_end && m_next->start + m_next->length <= position)
            ++m_next;
        return m_next != m_end && m_next->start <= position ? &*m_next : nullptr;
    }

private:
    QList<Run>::const_iterator m_next;
    QList<Run>::const_iterator m_end;
};

void appendCells(QList<Cell> &cells, const QString &text, char style, bool isCode)
{
    for (const char32_t character : text.toUcs4())
        cells.push_back({character, style, isCode});
}

/// Code fonts draw some pairs of signs as one new sign, and a review must show what is really there.
void appendUnjoined(QList<Cell> &cells, char32_t character, char style)
{
    const bool isSign = character > U' ' && character <= U'~' && !QChar::isLetterOrNumber(character);
    const bool couldJoin = isSign && !cells.isEmpty() && cells.constLast().style == style;
    cells.push_back({character, couldJoin ? CodeStyle::twinOf(style) : style});
}

QList<Cell> cellsOf(const TextLines &lines, int line, const QList<CodeSpan> &spans, const QList<WordMark> &marks,
                    LineKind kind)
{
    const QStringView text = lines.line(line);
    RunCursor<CodeSpan> syntax(spans, lines.start(line));
    RunCursor<WordMark> marked(marks, 0);
    QList<Cell> cells;
    cells.reserve(text.size());
    for (int index = 0; index < text.size();) {
        const bool isPair =
            text[index].isHighSurrogate() && index + 1 < text.size() && text[index + 1].isLowSurrogate();
        const char32_t character = isPair ? QChar::surrogateToUcs4(text[index], text[index + 1])
                                          : static_cast<char32_t>(text[index].unicode());
        const int units = isPair ? 2 : 1;
        if (isInvisible(character)) {
            appendCells(cells, revealInvisible(text.sliced(index, units).toString()), CodeStyle::Alarm, true);
        } else {
            const CodeSpan *span = syntax.at(lines.start(line) + index);
            const Tint tint = tintOf(kind, marked.at(index) != nullptr);
            appendUnjoined(cells, character, CodeStyle::of(span != nullptr ? span->syntax : Syntax::Plain, tint));
        }
        index += units;
    }
    return cells;
}

/// Errs on the wide side: what is not in the code font comes from another, with other widths.
int columnsOf(char32_t character, int column)
{
    static constexpr char32_t FirstCombining = 0x300;
    static constexpr char32_t FirstOutsideCodeFonts = 0x530;
    if (character == U'\t')
        return CodeEditor::TabColumns - (column % CodeEditor::TabColumns);
    if (character >= FirstCombining && QChar::category(character) == QChar::Mark_NonSpacing)
        return 0;
    return character < FirstOutsideCodeFonts ? 1 : 2;
}

/// How many cells go on the next line: up to a space or a separator, if there is one near the edge.
size_t cellsThatFit(std::span<const Cell> cells, int columns)
{
    int column = 0;
    size_t afterBreak = 0;
    for (size_t index = 0; index < cells.size(); ++index) {
        column += columnsOf(cells[index].character, column);
        if (column > columns && index > 0)
            return afterBreak > 0 ? afterBreak : index;
        if (column > columns / 2 &&
            std::u32string_view(U" ([,/").find(cells[index].character) != std::u32string_view::npos)
            afterBreak = index + 1;
    }
    return cells.size();
}

void appendLine(PaneText &pane, PaneLine line, std::span<const Cell> cells = {})
{
    QByteArray &utf8 = pane.text.utf8;
    const qsizetype start = utf8.size();
    for (const Cell &cell : cells) {
        if (cell.character < 0x80)
            utf8.append(static_cast<char>(cell.character));
        else
            utf8.append(QStringView(QChar::fromUcs4(cell.character)).toUtf8());
        while (pane.text.styles.size() < utf8.size())
            pane.text.styles.append(cell.style);
        if (cell.isCode)
            line.codeBytes = static_cast<int>(utf8.size() - start);
    }
    utf8.append('\n');
    pane.text.styles.append(CodeStyle::of(Syntax::Plain, tintOf(line.kind)));
    pane.lines.append(line);
}

PaneLine continuationOf(const PaneLine &line)
{
    return {.kind = line.kind, .section = line.section, .row = line.row, .continues = true, .comment = line.comment};
}

class LayoutWriter {
public:
    explicit LayoutWriter(const LayoutRequest &request) : m_request(&request), m_diff(request.diff.get()) {}

    DiffLayout write(const std::stop_token &stop)
    {
        for (const DiffSection &section : m_diff->sections) {
            const bool hidden = section.isFold && !m_request->openFolds.contains(m_section);
            // A closed fold's band serves the hunk below it too.
            const bool lendsBand = m_request->offersHunks && hidden && m_section + 1 < m_diff->sections.size();
            if (section.isFold)
                writeBand(section, lendsBand ? m_section + 1 : -1);
            else if (m_request->offersHunks && (m_section == 0 || m_request->openFolds.contains(m_section - 1)))
                writeBand(section, m_section);
            const int end = section.firstRow + section.rowCount;
            for (int row = section.firstRow; !hidden && row < end && !stop.stop_requested();)
                row = m_request->sideBySide ? writeSideBySide(row) : writeUnified(row, end);
            ++m_section;
        }
        return std::move(m_layout);
    }

private:
    enum class Side { Old, New };

    void writeBand(const DiffSection &section, int hunk)
    {
        for (const LineKind kind : {LineKind::FoldTop, LineKind::FoldBottom}) {
            const PaneLine line{.kind = kind, .section = m_section, .row = section.firstRow, .hunk = hunk};
            appendLine(m_layout.right, line);
            if (m_request->sideBySide)
                appendLine(m_layout.left, line);
        }
    }

    /// Both return the next row to write.
    int writeSideBySide(int row)
    {
        const auto writeOrPad = [&](PaneText &pane, Side side) {
            if (!writeSide(pane, row, side))
                appendLine(pane, {.kind = LineKind::Padding, .section = m_section, .row = row});
        };
        PaneText &left = m_layout.left;
        PaneText &right = m_layout.right;
        writeOrPad(left, Side::Old);
        writeOrPad(right, Side::New);
        PaneText &shorter = left.lines.size() < right.lines.size() ? left : right;
        while (left.lines.size() != right.lines.size())
            appendLine(shorter, continuationOf(shorter.lines.last()));
        writeComments(left, row, Side::Old);
        writeComments(right, row, Side::New);
        return row + 1;
    }

    int writeUnified(int first, int sectionEnd)
    {
        int end = first;
        for (; end < sectionEnd && m_diff->rows[end].changed; ++end) {
            writeSide(m_layout.right, end, Side::Old);
            writeComments(m_layout.right, end, Side::Old);
        }
        end = std::max(end, first + 1);
        for (int row = first; row < end; ++row) {
            writeSide(m_layout.right, row, Side::New);
            if (!m_diff->rows[row].changed)
                writeComments(m_layout.right, row, Side::Old);
            writeComments(m_layout.right, row, Side::New);
        }
        return end;
    }

    void writeComments(PaneText &pane, int row, Side side)
    {
        const int number = 1 + (side == Side::Old ? m_diff->rows[row].oldLine : m_diff->rows[row].newLine);
        for (int index = 0; index < m_request->comments.size(); ++index) {
            const LineComment &comment = m_request->comments[index];
            if (comment.line != number || comment.isOld != (side == Side::Old))
                continue;
            const PaneLine line{.kind = LineKind::Comment, .section = m_section, .row = row, .comment = index};
            Syntax look = Syntax::Comment;
            for (const QString &text :
                 QStringList{Tr::tr("Your comment on line %1").arg(number)} + comment.text.split(u'\n')) {
                QList<Cell> cells;
                appendCells(cells, revealInvisible(text), CodeStyle::of(std::exchange(look, Syntax::Plain), Tint::None),
                            false);
                writeWrapped(pane, line, std::span(cells.constData(), static_cast<size_t>(cells.size())));
            }
            PaneText &other = &pane == &m_layout.left ? m_layout.right : m_layout.left;
            while (m_request->sideBySide && other.lines.size() < pane.lines.size())
                appendLine(other, {.kind = LineKind::Comment, .section = m_section, .row = row});
        }
    }

    /// False if the row has no line on that side.
    bool writeSide(PaneText &pane, int index, Side side)
    {
        const DiffRow &row = m_diff->rows[index];
        const bool old = side == Side::Old;
        const int number = old ? row.oldLine : row.newLine;
        if (number == DiffRow::NoLine)
            return false;
        const LineKind changeKind = old ? LineKind::Removed : LineKind::Added;
        const PaneLine line{.kind = row.changed ? changeKind : LineKind::Context,
                            .section = m_section,
                            .row = index,
                            .oldNumber = old || !row.changed ? row.oldLine + 1 : 0,
                            .newNumber = !old || !row.changed ? row.newLine + 1 : 0};
        const TextLines &lines = old ? m_diff->before : m_diff->after;
        QList<Cell> cells = old ? cellsOf(lines, number, m_request->oldSpans, row.marks.removed, line.kind)
                                : cellsOf(lines, number, m_request->newSpans, row.marks.added, line.kind);
        if (row.changed && (lines.ending(number) == LineEnding::None || changesEnding(row))) {
            appendCells(cells, " ", CodeStyle::of(Syntax::Plain, tintOf(line.kind)), false);
            appendCells(cells, u' ' + nameOf(lines.ending(number)) + u' ', CodeStyle::Badge, false);
        }
        writeWrapped(pane, line, std::span(cells.constData(), static_cast<size_t>(cells.size())));
        return true;
    }

    bool changesEnding(const DiffRow &row) const
    {
        return row.isPair() && m_diff->before.ending(row.oldLine) != m_diff->after.ending(row.newLine);
    }

    void writeWrapped(PaneText &pane, const PaneLine &line, std::span<const Cell> cells) const
    {
        for (bool first = true; first || !cells.empty(); first = false) {
            const size_t count = cellsThatFit(cells, m_request->columns);
            appendLine(pane, first ? line : continuationOf(line), cells.first(count));
            cells = cells.subspan(count);
        }
    }

    const LayoutRequest *m_request;
    const TextDiff *m_diff;
    DiffLayout m_layout;
    int m_section = 0;
};

} // namespace

DiffLayout layOutDiff(const LayoutRequest &request, const std::stop_token &stop)
{
    return LayoutWriter(request).write(stop);
}

QString nameOf(LineEnding ending)
{
    switch (ending) {
    case LineEnding::Lf:
        return "LF";
    case LineEnding::CrLf:
        return "CRLF";
    case LineEnding::Cr:
        return "CR";
    case LineEnding::None:
        break;
    }
    return Tr::tr("No final newline");
}

} // namespace gatehouse
