#include "services/context/Excerpt.h"

#include "services/context/Tokens.h"

namespace gatehouse {
namespace {

/// Room for a whole page of the reading tools, unless it is all figures.
constexpr qint64 MostResultTokens = 20'000;
constexpr qint64 MostPromptTokens = 60'000;
/// Whoever needs more of a text that is too long anyway will read it.
constexpr qint64 MostExcerptTokens = 8000;
constexpr qint64 TokensOfRemark = 40;
/// How far a cut may move to fall between lines.
constexpr qsizetype LineSlack = 200;

} // namespace

qint64 resultLimit(qint64 window)
{
    return std::min(window / 8, MostResultTokens);
}

qint64 promptLimit(qint64 window)
{
    return std::min(window / 4, MostPromptTokens);
}

QString excerptOf(const QString &text, qint64 tokens, qint64 number)
{
    if (headWithin(text, tokens).size() == text.size())
        return text;
    const qint64 shown = std::max<qint64>(0, tokens - TokensOfRemark);
    const qint64 budget = number < 0 ? shown : std::min(shown, MostExcerptTokens);
    QStringView head = headWithin(text, budget * 2 / 5);
    QStringView tail = tailWithin(text, budget * 3 / 5);
    if (const qsizetype end = head.lastIndexOf(u'\n'); end > 0 && head.size() - end < LineSlack)
        head = head.first(end + 1);
    tail = tail.sliced(tail.left(std::min(LineSlack, tail.size() / 2)).indexOf(u'\n') + 1);

    QString remark =
        QString("%1 of %2 characters are left out here.").arg(text.size() - head.size() - tail.size()).arg(text.size());
    if (number >= 0)
        remark += QString(" Use read_result with number=%1, and offset=%2 or a pattern.").arg(number).arg(head.size());
    return head.toString() + (head.endsWith(u'\n') ? "[" : "\n[") + remark + "]\n" + tail.toString();
}

QString enclosed(const QString &tag, const QString &attributes, QString text)
{
    text.replace("</" + tag, "<\\/" + tag, Qt::CaseInsensitive);
    return '<' + tag + attributes + '>' + text + "</" + tag + '>';
}

} // namespace gatehouse
