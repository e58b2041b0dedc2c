#pragma once

#include <QString>

namespace gatehouse {

/// Whether a character can hide or reorder text: controls other than tab and line feed, direction marks, and
/// characters of no width. A carriage return counts, so take line endings off first.
bool isInvisible(char32_t character);

/// Spells out each such character, as in "<U+202E>".
QString revealInvisible(const QString &text);

} // namespace gatehouse
