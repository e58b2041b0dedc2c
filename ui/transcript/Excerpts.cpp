#include "ui/transcript/Excerpts.h"

#include "models/Tr.h"
#include "services/text/Invisible.h"
#include "services/text/TextFile.h"

#include <algorithm>

namespace gatehouse::transcript {
namespace {

constexpr qsizetype CharactersPerLine = 160;
constexpr int LinesAtEachEnd = 15;

QStringView headOf(QStringView text, int lines)
{
    QStringView head = text.left(lines * CharactersPerLine);
    if (head.size() < text.size() && head.back().isHighSurrogate())
        head.chop(1);
    for (qsizetype at = head.indexOf(u'\n'); at >= 0; at = head.indexOf(u'\n', at + 1)) {
        if (--lines == 0)
            return head.first(at);
    }
    return head;
}

QStringView tailOf(QStringView text, int lines)
{
    QStringView tail = text.right(lines * CharactersPerLine);
    if (tail.size() < text.size() && tail.front().isLowSurrogate())
        tail = tail.sliced(1);
    for (qsizetype at = tail.lastIndexOf(u'\n'); at > 0; at = tail.lastIndexOf(u'\n', at - 1)) {
        if (--lines == 0)
            return tail.sliced(at + 1);
    }
    return tail;
}

QStringView withoutFinalBreaks(QStringView text)
{
    while (text.endsWith(u'\n') || text.endsWith(u'\r'))
        text.chop(1);
    return text;
}

QString withPlainBreaks(QStringView text)
{
    return withLineFeeds(withoutFinalBreaks(text).toString());
}

} // namespace

QString singleLine(const QString &text)
{
    constexpr int Longest = 1000;
    const QString start = text.size() > Longest ? text.first(Longest) + QStringLiteral("…") : text;
    return revealInvisible(start).replace('\n', QStringLiteral(" ↵ ")).replace('\t', QStringLiteral(" → "));
}

QString shortened(const QString &text)
{
    const QStringView whole = withoutFinalBreaks(text);
    const QStringView head = headOf(whole, LinesAtEachEnd);
    const QStringView tail = tailOf(whole, LinesAtEachEnd);
    const qsizetype hidden = whole.size() - head.size() - tail.size();
    if (hidden <= 1)
        return withPlainBreaks(whole);

    const auto lines = static_cast<int>(whole.sliced(head.size(), hidden).count(u'\n')) - 1;
    const QString gap = lines > 0 ? Tr::tr("… %n more line(s) …", nullptr, lines)
                                  : Tr::tr("… %n more character(s) …", nullptr, static_cast<int>(hidden));
    return withPlainBreaks(head) + '\n' + gap + '\n' + withPlainBreaks(tail);
}

bool isShortened(const QString &text)
{
    const QStringView whole = withoutFinalBreaks(text);
    return whole.size() - headOf(whole, LinesAtEachEnd).size() - tailOf(whole, LinesAtEachEnd).size() > 1;
}

QString lastLines(const QString &text)
{
    constexpr int Lines = 8;
    return withPlainBreaks(tailOf(withoutFinalBreaks(text), Lines));
}

} // namespace gatehouse::transcript
