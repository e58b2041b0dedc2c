#pragma once

#include "ui/transcript/StyledText.h"

namespace gatehouse::transcript {

struct TableCell {
    StyledText text;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// One block of a Markdown text, with what it is nested in.
struct MarkdownBlock {
    enum class Kind { Paragraph, Heading, Code, Table, Rule };
    struct Container {
        bool isQuote = false;
        QString marker;      ///< Set on the first block of a list item.
        int markerWidth = 0; ///< In characters: that of the longest in its list.
    };

    Kind kind = Kind::Paragraph;
    QList<Container> containers; ///< Outermost first.
    bool tight = false;          ///< It is in a list without blank lines.
    StyledText text;
    int level = 0;
    QString language;
    QList<QList<TableCell>> rows; ///< The head first.
};

/// Reads GitHub's Markdown as text that nobody vouches for: HTML stays text, an image becomes a link, and a link
/// that may not be opened becomes its words and its target.
QList<MarkdownBlock> parseMarkdown(const QString &source);

} // namespace gatehouse::transcript
