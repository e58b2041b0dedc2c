#include "models/choices/Fuzzy.h"

#include <algorithm>
#include <optional>

namespace gatehouse {

namespace {

// Each kind of match beats every match of the kinds below it.
constexpr int Tier = 1000;
constexpr int StartsName = 4 * Tier;
constexpr int InName = 3 * Tier;
constexpr int InText = 2 * Tier;
constexpr int Scattered = Tier;

int lessBy(int tier, qsizetype penalty)
{
    return tier - static_cast<int>(std::min<qsizetype>(penalty, Tier - 1));
}

std::optional<int> scatteredScore(QStringView query, QStringView text)
{
    constexpr int JumpToWord = 10;
    constexpr int JumpIntoWord = 40;
    qsizetype penalty = text.size();
    qsizetype next = 0;
    for (const QChar wanted : query) {
        const qsizetype at = text.indexOf(wanted, next, Qt::CaseInsensitive);
        if (at < 0)
            return std::nullopt;
        if (at > next)
            penalty += text[at - 1].isLetterOrNumber() && !text[at].isUpper() ? JumpIntoWord : JumpToWord;
        next = at + 1;
    }
    return lessBy(Scattered, penalty);
}

/// Higher is better.
std::optional<int> fuzzyScore(QStringView query, QStringView text)
{
    if (query.isEmpty())
        return 0;
    const qsizetype inName = text.sliced(text.lastIndexOf(u'/') + 1).indexOf(query, 0, Qt::CaseInsensitive);
    if (inName >= 0)
        return lessBy(inName == 0 ? StartsName : InName, text.size());
    if (text.contains(query, Qt::CaseInsensitive))
        return lessBy(InText, text.size());
    return scatteredScore(query, text);
}

} // namespace

QList<qsizetype> bestMatches(QStringView query, const QStringList &texts, qsizetype limit)
{
    QList<std::pair<int, qsizetype>> ranked;
    for (qsizetype index = 0; index < texts.size(); ++index) {
        if (const std::optional<int> score = fuzzyScore(query, texts[index]))
            ranked.append({-*score, index});
    }
    const qsizetype count = std::min(limit, ranked.size());
    std::partial_sort(ranked.begin(), ranked.begin() + count, ranked.end());

    QList<qsizetype> best;
    best.reserve(count);
    for (qsizetype place = 0; place < count; ++place)
        best.append(ranked[place].second);
    return best;
}

} // namespace gatehouse
