#pragma once

#include "ui/theme/Theme.h"

#include <QTextLayout>

namespace gatehouse::transcript {

struct TextRange {
    int start = 0;
    int length = 0;

    int end() const { return start + length; }
};

struct TextLink {
    TextRange range;
    QString target;
    bool isFile = false;
};

/// Text with its formats. Unlike a QTextDocument it can hold no markup and load nothing.
struct StyledText {
    QString text;
    QList<QTextLayout::FormatRange> formats;
    QList<TextRange> chips; ///< Inline code. The first and last character of each is padding, and is never copied.
    QList<TextLink> links;

    int size() const { return static_cast<int>(text.size()); }

    void append(const QString &more, const QTextCharFormat &format)
    {
        formats.append({.start = size(), .length = static_cast<int>(more.size()), .format = format});
        text += more;
    }
};

inline QTextCharFormat inked(ColorToken color)
{
    QTextCharFormat format;
    format.setForeground(theme().*color);
    return format;
}

} // namespace gatehouse::transcript
