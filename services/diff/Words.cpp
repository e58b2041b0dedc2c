#include "services/diff/Words.h"

#include "services/diff/Edits.h"

#include <QString>

#include <algorithm>

namespace gatehouse {
namespace {

constexpr double AlikeEnough = 0.45;

enum class Run { Word, Space, Single };

Run runOf(QChar character)
{
    if (character.isSpace())
        return Run::Space;
    if (!character.isLetterOrNumber() && character != u'_')
        return Run::Single;
    switch (character.script()) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Thai:
        return Run::Single;
    default:
        return Run::Word;
    }
}

QList<QStringView> wordsOf(QStringView line)
{
    QList<QStringView> words;
    for (qsizetype start = 0; start < line.size();) {
        const Run run = runOf(line[start]);
        const auto belongs = [run](QChar next) {
            return next.isLowSurrogate() || next.isMark() || (run != Run::Single && runOf(next) == run);
        };
        qsizetype end = start + 1;
        while (end < line.size() && belongs(line[end]))
            ++end;
        words.append(line.sliced(start, end - start));
        start = end;
    }
    return words;
}

QByteArray asItems(const QList<QStringView> &words)
{
    QByteArray items;
    for (const QStringView word : words)
        items.append(word.toUtf8()).append('\n');
    return items;
}

/// Marks that only white space would separate are joined, which reads as one change.
void addMark(QList<WordMark> &marks, QStringView line, const QList<QStringView> &words, int first, int count)
{
    if (count == 0)
        return;
    const auto start = static_cast<int>(words[first].begin() - line.begin());
    const auto end = static_cast<int>(words[first + count - 1].end() - line.begin());
    if (!marks.isEmpty()) {
        WordMark &last = marks.last();
        const int lastEnd = last.start + last.length;
        if (line.sliced(lastEnd, start - lastEnd).trimmed().isEmpty()) {
            last.length = end - last.start;
            return;
        }
    }
    marks.push_back({start, end - start});
}

} // namespace

WordMarks markWords(QStringView before, QStringView after)
{
    const QList<QStringView> oldWords = wordsOf(before);
    const QList<QStringView> newWords = wordsOf(after);
    WordMarks marks;
    for (const Edit &edit : findEdits(asItems(oldWords), asItems(newWords))) {
        addMark(marks.removed, before, oldWords, edit.oldStart, edit.oldCount);
        addMark(marks.added, after, newWords, edit.newStart, edit.newCount);
    }
    return marks;
}

WordBag::WordBag(QStringView line) : m_words(wordsOf(line))
{
    m_words.removeIf([](QStringView word) { return word.front().isSpace(); });
    std::ranges::sort(m_words);
    for (const QStringView word : std::as_const(m_words))
        m_length += word.size();
}

double WordBag::likeness(const WordBag &other) const
{
    if (m_length + other.m_length == 0)
        return 1;
    const auto shareOf = [&](qsizetype length) {
        return 2 * static_cast<double>(length) / static_cast<double>(m_length + other.m_length);
    };
    // So that a huge line is not gone through again for each of many short ones.
    if (shareOf(std::min(m_length, other.m_length)) < AlikeEnough)
        return 0;
    qsizetype shared = 0;
    auto mine = m_words.begin();
    auto theirs = other.m_words.begin();
    while (mine != m_words.end() && theirs != other.m_words.end()) {
        const int order = mine->compare(*theirs);
        if (order == 0)
            shared += mine->size();
        if (order <= 0)
            ++mine;
        if (order >= 0)
            ++theirs;
    }
    return shareOf(shared) < AlikeEnough ? 0 : shareOf(shared);
}

} // namespace gatehouse
