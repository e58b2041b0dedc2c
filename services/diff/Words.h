#pragma once

#include <QList>
#include <QStringView>

namespace gatehouse {

/// A run within one line, in QString indices.
struct WordMark {
    int start = 0;
    int length = 0;

    bool operator==(const WordMark &) const = default;
};

struct WordMarks {
    QList<WordMark> removed;
    QList<WordMark> added;
};

/// What differs between two lines, by whole words. In scripts written without spaces, each character is a word.
WordMarks markWords(QStringView before, QStringView after);

/// The words of a line in no order, for telling quickly how alike two lines are.
class WordBag {
public:
    explicit WordBag(QStringView line);

    /// The share of the two lines' text that they have in common, up to 1, white space aside. It is 0 if that is too
    /// little for one to be a version of the other.
    double likeness(const WordBag &other) const;

private:
    QList<QStringView> m_words;
    qsizetype m_length = 0;
};

} // namespace gatehouse
