#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace gatehouse {

/// Writes Markdown from left to right. Spaces, breaks and markers wait for text to follow, so nothing empty is written.
class MarkdownWriter {
public:
    using Content = std::function<void()>;

    /// Runs of white space count as one space.
    void addText(QStringView text);
    /// As it is, even if it is empty.
    void addVerbatim(QStringView text);
    void addCodeBlock(const QString &code, const QString &language);
    void breakLine() { requestBreaks(1); }
    void breakParagraph() { requestBreaks(2); }

    void wrap(const QString &opening, const QString &closing, const Content &content);
    /// `first` goes before the content's first line, and `rest` before the others.
    void indent(const QString &first, const QString &rest, const Content &content);
    /// Breaks become spaces.
    void keepOnOneLine(const Content &content);

    const QString &text() const { return m_text; }
    /// No more should be added. A code block ends early by itself.
    bool isFull() const;

private:
    struct Margin {
        QString first;
        QString rest;
        bool begun = false;
    };

    void requestBreaks(int count);
    void startLine();

    QString m_text;
    QList<Margin> m_margins;
    QString m_openings;
    int m_breaks = 0;
    bool m_space = false;
    bool m_oneLine = false;
};

/// More backticks than any run of them in the code, and at least `least`.
QString backticksAround(const QString &code, int least);

} // namespace gatehouse
