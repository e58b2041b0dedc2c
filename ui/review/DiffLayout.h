#pragma once

#include "models/review/Shaping.h"
#include "services/diff/TextDiff.h"
#include "ui/code/StyledText.h"

#include <QSet>

#include <memory>

namespace gatehouse {

/// One line on screen.
struct PaneLine {
    /// A fold's band is two lines high.
    enum class Kind : quint8 { Context, Added, Removed, Padding, FoldTop, FoldBottom, Comment };

    Kind kind = Kind::Context;
    int section = 0;
    int row = 0;
    int oldNumber = 0; ///< Counted from one. Zero where there is none to show.
    int newNumber = 0;
    bool continues = false; ///< The line before it was wrapped.
    int codeBytes = 0;      ///< How much of it is the file's own text, and so may be copied.
    int hunk = -1;          ///< On a band: the section that it offers to keep or drop.
    int comment = -1;       ///< Which of the comments this is part of. The other pane only leaves room.

    bool isFold() const { return kind == Kind::FoldTop || kind == Kind::FoldBottom; }
    bool isChange() const { return kind == Kind::Added || kind == Kind::Removed; }
};

struct PaneText {
    StyledText text;
    QList<PaneLine> lines;
};

struct LayoutRequest {
    std::shared_ptr<const TextDiff> diff;
    QList<CodeSpan> oldSpans;
    QList<CodeSpan> newSpans;
    QSet<int> openFolds;      ///< By section.
    bool offersHunks = false; ///< Each hunk has a band to keep or drop it by.
    QList<LineComment> comments;
    bool sideBySide = false;
    int columns = 0; ///< Longer lines wrap, so that no change lies off to the side.
};

/// Side by side, the two panes have equally many lines. Unified, the left one has none.
struct DiffLayout {
    PaneText left;
    PaneText right;
};

/// Safe on any thread. Once `stop` is requested, the result is incomplete.
DiffLayout layOutDiff(const LayoutRequest &request, const std::stop_token &stop = {});

/// As in "CRLF".
QString nameOf(LineEnding ending);

} // namespace gatehouse
