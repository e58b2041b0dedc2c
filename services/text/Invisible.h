#pragma once

#include <QString>
#include <QStringList>

namespace gatehouse {

/// Whether a character can hide or reorder text: controls other than tab and line feed, direction marks, and
/// characters of no width. A carriage return counts, so take line endings off first.
bool isInvisible(char32_t character);

/// Spells out each such character, as in "<U+202E>".
QString revealInvisible(const QString &text);

/// Names for a sentence, revealed, and cut short if there are many.
QString firstFew(const QStringList &names);

} // namespace gatehouse
