#include "services/tools/NearMatch.h"

#include "services/text/Invisible.h"
#include "services/tools/ToolSupport.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <iterator>
#include <map>
#include <vector>

namespace gatehouse {
namespace {

constexpr qsizetype MostNearLines = 20;
constexpr qsizetype LongestNearLine = 300;
constexpr qsizetype QuotedCharacters = 30;
/// Bounds the work for a line, such as a lone brace, that the wanted text repeats often.
constexpr qsizetype MostVotesPerLine = 8;
constexpr double LeastLikeness = 0.5;

/// The line at which the wanted lines would start if most of their text, spacing aside, is to line up with the file.
std::optional<qsizetype> alignByWholeLines(const QStringList &lines, const QStringList &wanted)
{
    QHash<QString, QList<qsizetype>> places;
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        const QString line = wanted[index].simplified();
        if (!line.isEmpty() && places[line].size() < MostVotesPerLine)
            places[line].append(index);
    }
    std::map<qsizetype, qsizetype> votes;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].simplified();
        for (const qsizetype place : places.value(line))
            votes[index - place] += line.size();
    }

    const auto best = std::ranges::max_element(votes, {}, [](const auto &vote) { return vote.second; });
    const qsizetype leastVotes = wanted.join(u' ').simplified().size() / 4;
    return best != votes.end() && best->second >= leastVotes ? std::optional(best->first) : std::nullopt;
}

/// Sorted, with repeats.
std::vector<QStringView> letterPairs(QStringView line)
{
    std::vector<QStringView> pairs;
    for (qsizetype at = 0; at + 1 < std::min(line.size(), LongestNearLine); ++at)
        pairs.push_back(line.sliced(at, 2));
    std::ranges::sort(pairs);
    return pairs;
}

/// From 0 to 1: the share of their letter pairs that two lines have in common.
double likenessOf(const std::vector<QStringView> &left, const std::vector<QStringView> &right)
{
    std::vector<QStringView> common;
    std::ranges::set_intersection(left, right, std::back_inserter(common));
    return 2 * static_cast<double>(common.size()) / static_cast<double>(left.size() + right.size());
}

/// The same, going by the file's line that is most like the longest wanted one.
std::optional<qsizetype> alignByLikeness(const QStringList &lines, const QStringList &wanted)
{
    const auto longest =
        std::ranges::max_element(wanted, {}, [](const QString &line) { return line.trimmed().size(); });
    const QString model = longest->simplified();
    const std::vector<QStringView> modelPairs = letterPairs(model);

    std::optional<qsizetype> start;
    double best = LeastLikeness;
    for (qsizetype index = 0; !modelPairs.empty() && index < lines.size(); ++index) {
        const QString line = lines[index].simplified();
        const double likeness = line.contains(model) ? 1 : likenessOf(letterPairs(line), modelPairs);
        if (likeness > best) {
            best = likeness;
            start = index - (longest - wanted.begin());
        }
    }
    return start;
}

/// Names what a line goes on with, spelling out whatever cannot be seen.
QString describeRest(QStringView rest)
{
    if (rest.isEmpty())
        return "the end of the line";
    const QChar first = rest.front();
    const qsizetype run = std::ranges::find_if(rest, [first](QChar unit) { return unit != first; }) - rest.begin();
    if (first == u'\t')
        return counted(run, "tab", "tabs");
    if (first == u' ')
        return counted(run, "space", "spaces");
    if (first.isSpace())
        return QString::asprintf("the character U+%04X", static_cast<unsigned>(first.unicode()));
    return u'"' + revealInvisible(rest.left(QuotedCharacters).toString()) + u'"';
}

QString describeDifference(QStringView line, QStringView wanted, qsizetype number)
{
    // Back to the start of the word or the run of spaces, so that the two can be compared by eye.
    qsizetype at = std::ranges::mismatch(line, wanted).in1 - line.begin();
    const auto goesOn = [&](QStringView side) {
        const QChar previous = side[at - 1];
        return at < side.size() &&
               (previous.isSpace() ? side[at] == previous : previous.isLetterOrNumber() && side[at].isLetterOrNumber());
    };
    const qsizetype earliest = std::max<qsizetype>(0, at - (QuotedCharacters / 2));
    while (at > 0 && (at > earliest || line[at - 1].isSpace()) && (goesOn(line) || goesOn(wanted)))
        --at;
    return QString("At line %1, column %2, the file has %3 where old_string has %4.")
        .arg(QString::number(number), QString::number(at + 1), describeRest(line.sliced(at)),
             describeRest(wanted.sliced(at)));
}

/// The index in `wanted` of the first line that does not fit. Its first and last lines may be parts of the file's.
qsizetype firstMisfit(const QStringList &lines, const QStringList &wanted, qsizetype start)
{
    const qsizetype last = wanted.size() - 1;
    for (qsizetype index = 0; index < last; ++index) {
        const QString line = lines.value(start + index);
        if (index == 0 ? !line.endsWith(wanted[index]) : line != wanted[index])
            return index;
    }
    return last;
}

bool startsWithLineNumbers(const QStringList &wanted)
{
    static const QRegularExpression Numbered(R"(^( *\d+(  |$)|$))");
    return std::ranges::all_of(wanted, [](const QString &line) { return line.contains(Numbered); });
}

} // namespace

QString describeNearMatch(const QString &text, const QString &wanted)
{
    const QStringList lines = text.split(u'\n');
    const QStringList wantedLines = wanted.split(u'\n');
    const QString hint = wanted.contains("  ") && startsWithLineNumbers(wantedLines)
                             ? "Leave out the line numbers that read_file adds. "
                             : "";
    std::optional<qsizetype> start = alignByWholeLines(lines, wantedLines);
    if (!start)
        start = alignByLikeness(lines, wantedLines);
    if (!start)
        return hint + "Nothing in it comes close. Read the file again.";

    const qsizetype misfit = *start + firstMisfit(lines, wantedLines, *start);
    QString description = hint;
    if (misfit >= 0 && misfit < lines.size())
        description += describeDifference(lines[misfit], wantedLines[misfit - *start], misfit + 1) + u' ';
    else
        description += "It has more lines than fit there. ";

    description += "The closest text is:";
    const qsizetype first = std::max({qsizetype{0}, *start, misfit - (MostNearLines / 2)});
    const qsizetype end = std::min({lines.size(), *start + wantedLines.size(), first + MostNearLines});
    for (qsizetype index = first; index < end; ++index) {
        description += u'\n' + QString::number(index + 1) + "  " + lines[index].left(LongestNearLine);
        if (lines[index].size() > LongestNearLine)
            description += "[...]";
    }
    return description;
}

} // namespace gatehouse
