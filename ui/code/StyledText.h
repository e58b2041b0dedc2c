#pragma once

#include "ui/code/Highlighter.h"

#include <QByteArray>

namespace gatehouse {

/// What lies behind a character. That of a line feed fills the rest of its line.
enum class Tint : quint8 { None, AddedLine, AddedWord, RemovedLine, RemovedWord };

/// Scintilla's style numbers. Those below 40 include its own.
struct CodeStyle {
    static constexpr char Badge = 40; ///< A remark that is not part of the text.
    static constexpr char Alarm = 41; ///< A character that has been spelled out.
    static constexpr int Syntaxes = static_cast<int>(Syntax::Type) + 1;
    static constexpr int Tints = static_cast<int>(Tint::RemovedWord) + 1;

    static constexpr char of(Syntax syntax, Tint tint)
    {
        return static_cast<char>(Alarm + 1 + (static_cast<int>(tint) * Syntaxes) + static_cast<int>(syntax));
    }

    /// A style that looks the same as one from of(). No ligature forms across styles, so "!=" stays two characters.
    static constexpr char twinOf(char style) { return static_cast<char>(style + (Tints * Syntaxes)); }
};

/// Text that is ready for a CodeEditor. It can be put together on any thread.
struct StyledText {
    QByteArray utf8;
    QByteArray styles; ///< One for each byte.
};

} // namespace gatehouse
