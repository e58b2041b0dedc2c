#include "services/diff/LineDiff.h"

#include "services/diff/Edits.h"
#include "services/diff/TextLines.h"
#include "services/text/TextCodec.h"

#include <QSet>

namespace gatehouse {
namespace {

TextLines textLinesOf(const FileState &state, const QByteArray &encoding)
{
    return state.type == FileState::Type::File ? TextLines(decodeText(state.bytes, encoding)) : TextLines();
}

/// The one edit that is left when the lines that both texts begin and end with are set aside.
Edit differingMiddle(const TextLines &before, const TextLines &after)
{
    const auto same = [&](int oldLine, int newLine) {
        return before.ending(oldLine) == after.ending(newLine) && before.line(oldLine) == after.line(newLine);
    };
    const int shorter = std::min(before.count(), after.count());
    int head = 0;
    while (head < shorter && same(head, head))
        ++head;
    int tail = 0;
    while (head + tail < shorter && same(before.count() - 1 - tail, after.count() - 1 - tail))
        ++tail;
    return {head, before.count() - head - tail, head, after.count() - head - tail};
}

bool sharesALine(const TextLines &before, const TextLines &after, const Edit &edit)
{
    if (edit.oldCount == 0 || edit.newCount == 0)
        return false;
    QSet<QStringView> oldLines;
    for (int line = 0; line < edit.oldCount; ++line)
        oldLines.insert(before.line(edit.oldStart + line));
    for (int line = 0; line < edit.newCount; ++line) {
        if (oldLines.contains(after.line(edit.newStart + line)))
            return true;
    }
    return false;
}

/// Most edits replace one run of lines, and so never pay for starting libgit2.
QList<Edit> editsToCount(const TextLines &before, const TextLines &after)
{
    const Edit middle = differingMiddle(before, after);
    if (!sharesALine(before, after, middle))
        return {middle};
    return findEdits(before.items(middle.oldStart, middle.oldCount), after.items(middle.newStart, middle.newCount));
}

} // namespace

LineCounts countChangedLines(const ChangeSet &changes)
{
    LineCounts counts;
    for (const FileChange &file : changes.files) {
        if (file.encoding.isEmpty())
            continue;
        for (const Edit &edit :
             editsToCount(textLinesOf(file.before, file.encoding), textLinesOf(file.after, file.encoding))) {
            counts.added += edit.newCount;
            counts.removed += edit.oldCount;
        }
    }
    return counts;
}

} // namespace gatehouse
