#pragma once

#include <QList>
#include <QString>

namespace gatehouse {

enum class LineEnding : quint8 { None, Lf, CrLf, Cr };

/// A text cut into lines. A lone carriage return ends a line only in a text that has no line feed.
class TextLines {
public:
    TextLines() = default;
    explicit TextLines(QString text);

    const QString &text() const { return m_text; }
    int count() const { return static_cast<int>(m_lines.size()); }

    /// Without its ending.
    QStringView line(int index) const { return QStringView(m_text).sliced(start(index), m_lines[index].length); }
    int start(int index) const { return m_lines[index].start; }
    LineEnding ending(int index) const { return m_lines[index].ending; }

    /// The kinds of ending that occur, None aside.
    QList<LineEnding> endings() const;

    /// Lines as findEdits() takes them. Two lines that differ only in their endings differ here too.
    QByteArray items(int first, int count) const;

private:
    struct Line {
        int start = 0;
        int length = 0;
        LineEnding ending = LineEnding::None;
    };

    QString m_text;
    QList<Line> m_lines;
};

} // namespace gatehouse
