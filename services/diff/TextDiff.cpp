#include "services/diff/TextDiff.h"

#include "services/diff/Edits.h"
#include "services/diff/Enclosing.h"

#include <algorithm>

namespace gatehouse {
namespace {

constexpr int ContextLines = 3;
constexpr int SmallestFold = 3; // Fewer lines take no more room than the fold would.
constexpr qint64 MaxPairingsTried = 40'000;
constexpr qint64 MaxLinesMarked = 20'000;
constexpr qint64 MaxCharactersMarked = 2'000'000;

qint64 lengthOf(const TextLines &lines, int first, int count)
{
    const int last = first + count - 1;
    return count == 0 ? 0 : lines.start(last) + lines.line(last).size() - lines.start(first);
}

bool isTooMuchToMark(const TextDiff &diff, const QList<Edit> &edits)
{
    qint64 lines = 0;
    qint64 characters = 0;
    for (const Edit &edit : edits) {
        if (edit.oldCount == 0 || edit.newCount == 0)
            continue;
        lines += edit.oldCount + edit.newCount;
        characters += lengthOf(diff.before, edit.oldStart, edit.oldCount);
        characters += lengthOf(diff.after, edit.newStart, edit.newCount);
    }
    return lines > MaxLinesMarked || characters > MaxCharactersMarked;
}

QList<WordBag> bagsOf(const TextLines &lines, int first, int count)
{
    QList<WordBag> bags;
    for (int line = first; line < first + count; ++line)
        bags.emplaceBack(lines.line(line));
    return bags;
}

/// The old and new lines of an edit that are versions of each other: the pairs, in order, that are most alike in sum.
QList<std::pair<int, int>> alikePairs(const TextDiff &diff, const Edit &edit)
{
    const qint64 pairings = qint64{edit.oldCount} * edit.newCount;
    if (diff.wordMarksDropped || pairings <= 1 || pairings > MaxPairingsTried)
        return {};
    const QList<WordBag> oldBags = bagsOf(diff.before, edit.oldStart, edit.oldCount);
    const QList<WordBag> newBags = bagsOf(diff.after, edit.newStart, edit.newCount);

    // best[i][j] is the highest sum for the lines from i and from j onwards.
    QList<QList<double>> best(edit.oldCount + 1, QList<double>(edit.newCount + 1, 0));
    for (int i = edit.oldCount - 1; i >= 0; --i) {
        for (int j = edit.newCount - 1; j >= 0; --j) {
            const double likeness = oldBags[i].likeness(newBags[j]);
            const double paired = likeness > 0 ? likeness + best[i + 1][j + 1] : 0;
            best[i][j] = std::max({paired, best[i + 1][j], best[i][j + 1]});
        }
    }

    QList<std::pair<int, int>> pairs;
    for (int i = 0, j = 0; i < edit.oldCount && j < edit.newCount;) {
        if (best[i][j] <= best[i + 1][j])
            ++i;
        else if (best[i][j] <= best[i][j + 1])
            ++j;
        else
            pairs.push_back({edit.oldStart + i++, edit.newStart + j++});
    }
    return pairs;
}

/// Appends rows for the lines of both sides that have none yet, up to the given ones.
class RowWriter {
public:
    explicit RowWriter(QList<DiffRow> &rows) : m_rows(&rows) {}

    void writeUpTo(int oldEnd, int newEnd, bool changed)
    {
        while (m_oldLine < oldEnd || m_newLine < newEnd) {
            m_rows->push_back({.oldLine = m_oldLine < oldEnd ? m_oldLine++ : DiffRow::NoLine,
                               .newLine = m_newLine < newEnd ? m_newLine++ : DiffRow::NoLine,
                               .changed = changed});
        }
    }

private:
    QList<DiffRow> *m_rows;
    int m_oldLine = 0;
    int m_newLine = 0;
};

void addRows(TextDiff &diff, const QList<Edit> &edits, const std::stop_token &stop)
{
    RowWriter writer(diff.rows);
    for (const Edit &edit : edits) {
        if (stop.stop_requested())
            return;
        writer.writeUpTo(edit.oldStart, edit.newStart, false);
        for (const auto &[oldLine, newLine] : alikePairs(diff, edit)) {
            writer.writeUpTo(oldLine, newLine, true);
            writer.writeUpTo(oldLine + 1, newLine + 1, true);
        }
        writer.writeUpTo(edit.oldStart + edit.oldCount, edit.newStart + edit.newCount, true);
    }
    writer.writeUpTo(diff.before.count(), diff.after.count(), false);
}

void addWordMarks(TextDiff &diff, const std::stop_token &stop)
{
    for (DiffRow &row : diff.rows) {
        if (!row.changed || !row.isPair() || stop.stop_requested())
            continue;
        const QStringView before = diff.before.line(row.oldLine);
        const QStringView after = diff.after.line(row.newLine);
        if (WordBag(before).likeness(WordBag(after)) > 0)
            row.marks = markWords(before, after);
    }
}

QString headingFor(const TextDiff &diff, const DiffRow &row)
{
    return row.newLine != DiffRow::NoLine ? enclosingName(diff.after, row.newLine)
                                          : enclosingName(diff.before, row.oldLine);
}

void addSections(TextDiff &diff)
{
    const auto count = static_cast<int>(diff.rows.size());
    int hunkStart = 0;
    const auto endHunk = [&](int end) {
        if (end > hunkStart)
            diff.sections.push_back({.firstRow = hunkStart, .rowCount = end - hunkStart});
    };
    for (int start = 0; start < count;) {
        int end = start;
        while (end < count && !diff.rows.at(end).changed)
            ++end;
        const int foldStart = start == 0 ? 0 : start + ContextLines;
        const int foldEnd = end == count ? count : end - ContextLines;
        if (foldEnd - foldStart >= SmallestFold) {
            endHunk(foldStart);
            diff.sections.push_back({.firstRow = foldStart,
                                     .rowCount = foldEnd - foldStart,
                                     .isFold = true,
                                     .heading = end < count ? headingFor(diff, diff.rows.at(end)) : QString()});
            hunkStart = foldEnd;
        }
        start = end + 1;
    }
    endHunk(count);
}

QByteArray itemsWithoutWhitespace(const TextLines &lines, int first, int count)
{
    QByteArray items;
    for (int line = first; line < first + count; ++line)
        items +=
            lines.line(line).toString().removeIf([](QChar each) { return each == u' ' || each == u'\t'; }).toUtf8() +
            '\n';
    return items;
}

} // namespace

std::optional<TextDiff> diffTexts(QString before, QString after, const std::stop_token &stop)
{
    TextDiff diff{.before = TextLines(std::move(before)), .after = TextLines(std::move(after))};
    const QList<Edit> edits =
        findEdits(diff.before.items(0, diff.before.count()), diff.after.items(0, diff.after.count()));
    diff.wordMarksDropped = isTooMuchToMark(diff, edits);
    addRows(diff, edits, stop);
    if (!diff.wordMarksDropped)
        addWordMarks(diff, stop);
    if (stop.stop_requested())
        return std::nullopt;
    addSections(diff);
    return diff;
}

TextDiff ignoringWhitespace(const TextDiff &diff)
{
    TextDiff relaxed = diff;
    relaxed.rows.clear();
    RowWriter writer(relaxed.rows);
    for (int section = 0; section < diff.sections.size(); ++section) {
        const Edit lines = linesOf(diff, section);
        const auto firstRow = static_cast<int>(relaxed.rows.size());
        const QList<Edit> edits = diff.sections[section].isFold
                                      ? QList<Edit>()
                                      : findEdits(itemsWithoutWhitespace(diff.before, lines.oldStart, lines.oldCount),
                                                  itemsWithoutWhitespace(diff.after, lines.newStart, lines.newCount));
        for (const Edit &edit : edits) {
            const int oldStart = lines.oldStart + edit.oldStart;
            const int newStart = lines.newStart + edit.newStart;
            writer.writeUpTo(oldStart, newStart, false);
            writer.writeUpTo(oldStart + edit.oldCount, newStart + edit.newCount, true);
        }
        writer.writeUpTo(lines.oldStart + lines.oldCount, lines.newStart + lines.newCount, false);
        relaxed.sections[section].firstRow = firstRow;
        relaxed.sections[section].rowCount = static_cast<int>(relaxed.rows.size()) - firstRow;
    }
    if (!relaxed.wordMarksDropped)
        addWordMarks(relaxed, {});
    return relaxed;
}

Edit linesOf(const TextDiff &diff, int section)
{
    // A section borders on unchanged rows, which have a line on both sides.
    const auto linesBefore = [&diff](int row) {
        if (row == diff.rows.size())
            return std::pair(diff.before.count(), diff.after.count());
        const DiffRow &next = diff.rows[row];
        if (row == 0 || next.isPair())
            return row == 0 ? std::pair(0, 0) : std::pair(next.oldLine, next.newLine);
        return std::pair(diff.rows[row - 1].oldLine + 1, diff.rows[row - 1].newLine + 1);
    };
    const DiffSection &rows = diff.sections[section];
    const auto [oldStart, newStart] = linesBefore(rows.firstRow);
    const auto [oldEnd, newEnd] = linesBefore(rows.firstRow + rows.rowCount);
    return {oldStart, oldEnd - oldStart, newStart, newEnd - newStart};
}

QList<int> hunksOf(const TextDiff &diff)
{
    QList<int> hunks;
    for (int section = 0; section < diff.sections.size(); ++section) {
        if (!diff.sections[section].isFold)
            hunks.append(section);
    }
    return hunks;
}

TextDiff listingOf(QString text)
{
    TextDiff diff{.after = TextLines(std::move(text))};
    diff.before = diff.after;
    RowWriter(diff.rows).writeUpTo(diff.after.count(), diff.after.count(), false);
    diff.sections.push_back({.rowCount = diff.after.count()});
    return diff;
}

} // namespace gatehouse
