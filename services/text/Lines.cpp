#include "services/text/Lines.h"

#include "services/text/Ellipsis.h"
#include "services/text/Invisible.h"

namespace gatehouse {

namespace {

/// East Asian letters take two cells of a terminal.
qsizetype cellsOf(const QString &text)
{
    return text.size() + std::ranges::count_if(text, [](QChar character) {
               const QChar::Script script = character.script();
               return script == QChar::Script_Han || script == QChar::Script_Hiragana ||
                      script == QChar::Script_Katakana || script == QChar::Script_Hangul;
           });
}

} // namespace

QString oneLine(const QString &text, qsizetype maxLength)
{
    const QString line = text.trimmed().replace('\n', " ↵ ").replace('\t', ' ');
    return revealInvisible(line.size() > maxLength ? cutShort(line, maxLength - 1) : line);
}

QString joinSentences(const QStringList &sentences)
{
    QString text;
    for (const QString &sentence : sentences) {
        if (!text.isEmpty() && !sentence.isEmpty() && !text.endsWith(u'。'))
            text += u' ';
        text += sentence;
    }
    return text;
}

QString padded(const QString &text, qsizetype cells)
{
    return text + QString(std::max<qsizetype>(0, cells - cellsOf(text)), ' ');
}

QString alignColumns(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], cellsOf(row[column]));
    }
    QString lines;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            lines += padded(row[column], widths[column] + 2);
        lines += row.last() + '\n';
    }
    return lines;
}

} // namespace gatehouse
