#include "models/goal/RubricLine.h"

#include "models/goal/Criterion.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gatehouse {
namespace {

constexpr qsizetype TabColumns = 4;

QRegularExpression rubricExpression(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

qsizetype markerLength(const QString &text)
{
    static const QStringList Bullets{
        R"([-*+>–—](?:\s+|$))",
        R"([-*+](?=\[|[^\x00-\x7F]|[A-Z][a-z]))",
        R"([•◦‣⁃∙·・･●○■□▪▫◆◇►▶➢➤→★☆※－＊＋\x{F0A7}\x{F0B7}①-⒛㈠-㈩❶-➓])",
        R"(\d{1,3}(?:\.\d{1,3})*(?:[.．](?!\d)|[)）、]))",
        R"([(（\[【](?:\d{1,3}|[a-zA-Z]|[一二三四五六七八九十]+)[)）\]】](?!\())",
        R"([一二三四五六七八九十]+[、.．)）]|第[\d一二三四五六七八九十]+[条项点](?:[、:：]|\s))",
        R"((?:[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4})[.)]\s)",
    };
    static const QRegularExpression Marker = rubricExpression(
        "^(?:(?:" + Bullets.join(u'|') + R"()\s*)?(?:(?:[\[［【][\sxX✓✔√]?[\]］】](?!\()|[☐☑☒✅✓✔⬜]\x{FE0F}?)\s*)?)");
    return Marker.match(text).capturedLength();
}

/// The word before a colon, in lower case and without emphasis, and what follows the colon.
std::pair<QString, QString> splitLabel(const QString &text)
{
    static const QRegularExpression Label =
        rubricExpression(R"(^[-+]?(\*{0,2}|_{0,2}|`)(\p{L}[\p{L}\d _-]{0,11}?)(?:\1\s*[:：]|\s*[:：]\1)(?!:)(.*)$)");
    const QRegularExpressionMatch match = Label.match(text);
    return {match.captured(2).normalized(QString::NormalizationForm_KC).toLower(), match.captured(3).trimmed()};
}

/// Whether at most `slips` letters added, dropped, changed or swapped turn one word into the other.
bool isWithinSlips(QStringView typed, QStringView meant, int slips)
{
    while (!typed.isEmpty() && !meant.isEmpty() && typed.front() == meant.front()) {
        typed = typed.sliced(1);
        meant = meant.sliced(1);
    }
    if (typed.isEmpty() || meant.isEmpty() || slips == 0)
        return typed.size() + meant.size() <= slips;
    const bool isSwap = typed.size() > 1 && meant.size() > 1 && typed[0] == meant[1] && typed[1] == meant[0];
    return isWithinSlips(typed.sliced(1), meant, slips - 1) || isWithinSlips(typed, meant.sliced(1), slips - 1) ||
           isWithinSlips(typed.sliced(1), meant.sliced(1), slips - 1) ||
           (isSwap && isWithinSlips(typed.sliced(2), meant.sliced(2), slips - 1));
}

QString keyResembling(const QString &label, bool isUnderCriterion)
{
    static const QStringList RealWords{"project", "projects", "product", "protest", "prefect", "protein", "chuck"};
    if (!isUnderCriterion && RealWords.contains(label))
        return {};
    for (QString key : {"check", "protect", "timeout"}) {
        if (isWithinSlips(label, key, key == "check" ? 1 : 2))
            return key;
    }
    return {};
}

QString keyMeaning(const QString &label)
{
    if (QStringList{"chk", "cmd", "command", "run", "test", "verify", "检查", "命令"}.contains(label))
        return "check";
    if (QStringList{"protection", "保护"}.contains(label))
        return "protect";
    return QStringList{"time limit", "超时"}.contains(label) ? "timeout" : "";
}

} // namespace

RubricLine RubricLine::read(const QString &raw)
{
    RubricLine line{.raw = raw};
    for (qsizetype at = 0; at < raw.size() && raw[at].isSpace(); ++at)
        line.indent += raw[at] == u'\t' ? TabColumns : 1;
    // Text copied from a page has no-break spaces, at which a shell would not split a command.
    const QString trimmed = raw.trimmed().replace(QChar::Nbsp, u' ');
    const qsizetype marker = markerLength(trimmed);
    line.bulleted = marker > 0;
    line.text = trimmed.sliced(marker);
    if (const auto [label, value] = splitLabel(line.text); QStringList{"check", "protect", "timeout"}.contains(label)) {
        line.key = label;
        line.value = value;
    }
    return line;
}

bool RubricLine::isRule() const
{
    static const QRegularExpression Rule = rubricExpression(R"(^\s*([-=*_—─＝])(?:\s*\1){2,}\s*$)");
    return raw.contains(Rule);
}

bool RubricLine::isMarkedHeading() const
{
    static const QRegularExpression Heading = rubricExpression(R"(^(?:[#＃](?:[#＃\s]|[^\x00-\x7F]|$)|<!--.*-->$))");
    return !bulleted && text.contains(Heading);
}

bool RubricLine::looksLikeHeading() const
{
    static const QRegularExpression Emphasised = rubricExpression(R"(^(?:\*\*[^*]+\*\*|【[^】]+】)$)");
    return !bulleted && (endsWithColon(text) || text.contains(Emphasised));
}

QString RubricLine::fence() const
{
    static const QRegularExpression Fence = rubricExpression(R"(^(`{3,}|~{3,})\w*$)");
    return Fence.match(key.isEmpty() ? raw.trimmed() : value).captured(1);
}

QString RubricLine::missedKey(bool isUnderCriterion) const
{
    if (const QString label = splitLabel(text).first; !label.isEmpty()) {
        if (QString resembled = keyResembling(label, isUnderCriterion); !resembled.isEmpty())
            return resembled;
        if (QString meant = keyMeaning(label); isUnderCriterion && !bulleted && !meant.isEmpty())
            return meant;
    }
    // Another sign in place of the colon, or a key at the end of the criterion's own line.
    static const QRegularExpression Misplaced = rubricExpression(
        R"((?i)(?|^(check|protect|timeout)\s*[=;；]|(?:[(（,，;；|。]|[.!]\s|\s[-–—]+)\s*(check|protect)[:：]))");
    // No sign at all, before something that is not prose.
    static const QRegularExpression Bare =
        rubricExpression(R"((?i)^(?|(timeout)\s+\d+\w?$|(protect)\s+\S*[/*]\S*$|(check)\s+(?:`[^`]*`$|\./|\S+\s+--?\w|)"
                         R"((?:pytest|python3?|make|ctest|cargo|go|npm|npx|pnpm|yarn|mvn|gradle|dotnet|sh|bash)\b)))");
    const QRegularExpressionMatch misplaced = Misplaced.match(text);
    return (misplaced.hasMatch() || !isUnderCriterion ? misplaced : Bare.match(text)).captured(1).toLower();
}

bool endsWithColon(const QString &text)
{
    return text.endsWith(u':') || text.endsWith(u'：');
}

QString writeExactly(const QString &text)
{
    const QByteArray array = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    QString quoted = QString::fromUtf8(array.sliced(1).chopped(1));
    // With no colon left, nothing in it looks like a key.
    return u'$' + quoted.replace(u':', "\\u003a").replace(u'：', "\\uff1a").replace(QChar::Nbsp, "\\u00a0");
}

std::optional<QString> readExactly(const QString &written)
{
    if (!written.startsWith("$\""))
        return std::nullopt;
    const QJsonArray array = QJsonDocument::fromJson('[' + written.sliced(1).toUtf8() + ']').array();
    return array.size() == 1 ? std::optional(array.first().toString()) : std::nullopt;
}

QString withoutBackticks(const QString &value)
{
    static const QRegularExpression Span = rubricExpression(R"(^(`++)((?:(?!\1).)*)\1[.。]?$)");
    if (value.count(u'`') == value.size())
        return {};
    const QRegularExpressionMatch match = Span.match(value);
    return match.hasMatch() ? match.captured(2).trimmed() : value;
}

QStringList splitPatterns(const QString &value)
{
    if (const std::optional<QString> exact = readExactly(value))
        return {*exact};
    static const QRegularExpression Pattern =
        rubricExpression(R"re((?|`([^`]+)`|"([^"]+)"|'([^']+)'|((?:\{[^{}]*\}|[^\s,，、;；])+)))re");
    QStringList patterns;
    for (const QRegularExpressionMatch &match : Pattern.globalMatch(value))
        patterns.append(match.captured(1));
    return patterns;
}

std::optional<int> readSeconds(const QString &value)
{
    static const QRegularExpression Duration = rubricExpression(
        R"((?i)^([0-9]{1,9})\s*(?:s|secs?|seconds?|秒钟?|(m|mins?|minutes?|分钟?)|(h|hours?|小时))?$)");
    const QRegularExpressionMatch match =
        Duration.match(withoutBackticks(value).normalized(QString::NormalizationForm_KC));
    const qint64 seconds =
        match.captured(1).toLongLong() * (match.hasCaptured(2) ? 60 : 1) * (match.hasCaptured(3) ? 60 * 60 : 1);
    return seconds > 0 && seconds <= Criterion::LongestTimeoutSeconds ? std::optional(static_cast<int>(seconds))
                                                                      : std::nullopt;
}

} // namespace gatehouse
