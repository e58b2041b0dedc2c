#pragma once

#include "services/diff/Edits.h"
#include "services/diff/TextLines.h"
#include "services/diff/Words.h"

#include <optional>
#include <stop_token>

namespace gatehouse {

/// A line of the old text beside one of the new. Lines count from zero; one side of a changed row may have none.
struct DiffRow {
    static constexpr int NoLine = -1;

    int oldLine = NoLine;
    int newLine = NoLine;
    bool changed = false;
    WordMarks marks;

    bool isPair() const { return oldLine != NoLine && newLine != NoLine; }
};

/// A hunk, which is changed rows with their context, or the unchanged rows between hunks.
struct DiffSection {
    int firstRow = 0;
    int rowCount = 0;
    bool isFold = false;
    QString heading; ///< For a fold, the function that the hunk after it lies in.
};

/// Every line of both texts is in exactly one row, and every row in exactly one section, all in order.
struct TextDiff {
    TextLines before;
    TextLines after;
    QList<DiffRow> rows;
    QList<DiffSection> sections;
    bool wordMarksDropped = false; ///< Too much has changed to compare it word by word.
};

/// Blocking. Gives nothing once `stop` is requested.
std::optional<TextDiff> diffTexts(QString before, QString after, const std::stop_token &stop = {});

/// The same sections, in which lines that differ only in white space count as unchanged. Blocking.
TextDiff ignoringWhitespace(const TextDiff &diff);

/// The lines of each side that a section covers.
Edit linesOf(const TextDiff &diff, int section);

/// The sections that are not folds.
QList<int> hunksOf(const TextDiff &diff);

/// A text to be shown as it is: no row is changed and none is folded.
TextDiff listingOf(QString text);

} // namespace gatehouse
