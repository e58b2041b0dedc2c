#include "services/diff/Reshaping.h"

#include "models/Tr.h"
#include "services/diff/TextDiff.h"
#include "services/snapshots/PatchText.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"
#include "services/workspace/Paths.h"

#include <algorithm>
#include <array>

namespace gatehouse {
namespace {

constexpr qsizetype RoomForAccount = 30'000;

TextDiff diffOf(const FileChange &file)
{
    return diffTexts(decodeText(file.before.bytes, file.encoding), decodeText(file.after.bytes, file.encoding))
        .value_or(TextDiff());
}

/// Where each section starts on one side, and where the last ends.
QList<qsizetype> sectionStarts(const TextDiff &diff, const TextLines &side, int Edit::*start)
{
    QList<qsizetype> starts;
    for (int section = 0; section < diff.sections.size(); ++section) {
        const int line = linesOf(diff, section).*start;
        starts.append(line < side.count() ? side.start(line) : side.text().size());
    }
    return starts << side.text().size();
}

QString describeDrops(const FileChange &proposed, const QSet<int> &sections)
{
    const TextDiff diff = diffOf(proposed);
    const QList<int> hunks = hunksOf(diff);
    QStringList dropped;
    for (const int section : hunks) {
        if (const Edit lines = linesOf(diff, section); sections.contains(section))
            dropped << QString("hunk %1 (old lines %2-%3)")
                           .arg(hunks.indexOf(section) + 1)
                           .arg(lines.oldStart + 1)
                           .arg(lines.oldStart + lines.oldCount);
    }
    return QString("kept %1 of %2 hunks and dropped ").arg(hunks.size() - dropped.size()).arg(hunks.size()) +
           dropped.join(", ");
}

QString describeShape(const ShapedFile &file)
{
    if (file.dropped)
        return "dropped this change";
    QStringList deeds;
    if (const QSet<int> &dropped = file.edited ? file.droppedBeforeEditing : file.droppedHunks; !dropped.isEmpty())
        deeds << describeDrops(file.proposed, dropped);
    if (file.edited)
        deeds << "edited the text by hand";
    return deeds.join(", then ");
}

/// The line with the same text that is nearest to where it was.
void followLine(LineComment &comment, const TextLines &lines)
{
    for (int distance = 0; distance < std::max(lines.count(), comment.line); ++distance) {
        for (const int line : {comment.line + distance, comment.line - distance}) {
            if (line >= 1 && line <= lines.count() && lines.line(line - 1) == comment.quote) {
                comment.line = line;
                return;
            }
        }
    }
    comment.line = std::clamp(comment.line, 1, std::max(1, lines.count()));
}

} // namespace

Result<QByteArray> keptBytes(const ShapedFile &file)
{
    const FileChange change = file.shown();
    if (file.droppedHunks.isEmpty())
        return change.after.bytes;
    const TextDiff diff = diffOf(change);
    const std::array texts{diff.before.text(), diff.after.text()};
    const std::array sources{change.before.bytes, change.after.bytes};
    const std::array starts{sectionStarts(diff, diff.before, &Edit::oldStart),
                            sectionStarts(diff, diff.after, &Edit::newStart)};
    const std::array offsets{byteOffsets(sources[0], change.encoding, starts[0]),
                             byteOffsets(sources[1], change.encoding, starts[1])};

    QByteArray bytes = byteOrderMark(change.after.bytes, change.encoding);
    QString text;
    for (int section = 0; section < diff.sections.size(); ++section) {
        const size_t side = file.droppedHunks.contains(section) ? 0 : 1;
        bytes +=
            QByteArrayView(sources.at(side)).first(offsets.at(side)[section + 1]).sliced(offsets.at(side)[section]);
        text += QStringView(texts.at(side)).first(starts.at(side)[section + 1]).sliced(starts.at(side)[section]);
    }
    // An encoding that carries state from line to line can spoil a splice.
    if (decodeText(bytes, change.encoding) != text)
        return failure(Error::Invalid, Tr::tr("In %1, these hunks cannot be kept apart. Keep or drop all of them.")
                                           .arg(QString::fromLatin1(change.encoding)));
    return bytes;
}

Result<ShapedFile> withText(const ShapedFile &file, const QString &text)
{
    const auto rewrite = [&](const QByteArray &bytes) {
        const TextFile kept(bytes, file.proposed.encoding);
        return kept.replaced({{0, kept.text().size(), text}});
    };
    return keptBytes(file).and_then(rewrite).map([&](const QByteArray &bytes) {
        ShapedFile changed = file;
        if (!file.edited)
            changed.droppedBeforeEditing = file.droppedHunks;
        changed.droppedHunks.clear();
        changed.edited = bytes == file.proposed.after.bytes ? std::nullopt : std::optional(bytes);
        const TextLines lines(text);
        for (LineComment &comment : changed.comments) {
            if (!comment.isOld)
                followLine(comment, lines);
        }
        return changed;
    });
}

Result<ShapedChanges> applyShaping(const Shaping &files, const QString &folder)
{
    ShapedChanges shaped;
    QStringList deeds;
    QStringList diffs;
    for (const ShapedFile &file : files) {
        const QString name = relativeTo(folder, file.proposed.path);
        if (file.isReshaped())
            deeds << "In " + name + " the user " + describeShape(file) + ".\n";
        if (file.dropped)
            continue;
        FileChange change = file.proposed;
        if (file.isReshaped()) {
            const Result<QByteArray> bytes = keptBytes(file);
            if (!bytes)
                return failure(bytes.error());
            change.after = change.after.withBytes(*bytes);
            diffs << unifiedDiff(name, file.proposed.after, change.after);
        }
        const LineCounts lines = countChangedLines({{change}});
        shaped.lines = {shaped.lines.added + lines.added, shaped.lines.removed + lines.removed};
        if (!file.renamedFrom.isEmpty())
            shaped.changes.files.append({file.renamedFrom, std::exchange(change.before, {}), {}, change.encoding});
        if (change.before != change.after)
            shaped.changes.files.append(change);
    }
    // A folder comes before what it holds.
    std::ranges::sort(shaped.changes.files, {}, &FileChange::path);
    shaped.account = deeds.join(QString());
    if (!diffs.isEmpty())
        shaped.account += "From what was proposed to what was written:\n" + joinWithin(diffs, RoomForAccount);
    return shaped;
}

std::optional<Merged> carriedOver(const ShapedFile &earlier, const FileChange &now)
{
    const Result<QByteArray> kept = keptBytes(earlier);
    const FileState &base = earlier.proposed.after;
    return kept ? mergeFiles(base, base.withBytes(*kept), now.after, "yours", "proposed") : std::nullopt;
}

QString describeComments(const Shaping &files, const QString &folder, bool isSecret)
{
    static constexpr qsizetype LongestQuote = 200;
    QStringList lines;
    for (const ShapedFile &file : files) {
        for (const LineComment &comment : file.comments) {
            lines << QString("Comment on %1, %2 line %3 (`%4`): %5")
                         .arg(relativeTo(folder, file.proposed.path), comment.isOld ? "old" : "proposed",
                              QString::number(comment.line),
                              isSecret ? "…" : comment.quote.trimmed().left(LongestQuote), comment.text);
        }
    }
    return lines.join(u'\n');
}

} // namespace gatehouse
