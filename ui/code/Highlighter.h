#pragma once

#include <QColor>
#include <QList>
#include <QString>

namespace gatehouse {

enum class Syntax : quint8 { Plain, Keyword, String, Number, Comment, Type };

/// A run of code, in QString indices. It holds no colour, so it outlives a change of theme.
struct CodeSpan {
    int start = 0;
    int length = 0;
    Syntax syntax = Syntax::Plain;
};

/// Longer code stays plain, which bounds the time that highlight() takes.
inline constexpr qsizetype MaxHighlightedLength = 250'000;

/// The runs of `code` that are not plain, in order. `language` is a name such as "python" or "c++", or a file
/// extension, in any case; an unknown one gives no spans. For the GUI thread only.
QList<CodeSpan> highlight(const QString &code, const QString &language);

/// In the current theme.
QColor colourOf(Syntax syntax);

} // namespace gatehouse
