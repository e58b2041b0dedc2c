#include "models/goal/RubricText.h"

#include "models/goal/RubricLine.h"

#include <QRegularExpression>

#include <algorithm>

namespace gatehouse {
namespace {

/// The first spelling that reads back as `wanted` when it follows `context`, or else the last.
QString plainestSpelling(const QString &context, const QStringList &spellings, const Criterion &wanted)
{
    const auto readsBack = [&](const QString &spelling) {
        const auto isControl = [](QChar character) { return character.unicode() < 0x20 && !character.isSpace(); };
        return std::ranges::none_of(spelling, isControl) && parseRubric(context + spelling, {}) == Criteria{wanted};
    };
    return *std::find_if(spellings.begin(), spellings.end() - 1, readsBack);
}

QString fencedCheck(const QString &check)
{
    QString fence = "```";
    while (check.contains(fence))
        fence += u'`';
    const QString indent = "\n    ";
    return "  check:" + indent + fence + indent + QString(check).replace(u'\n', indent) + indent + fence + u'\n';
}

QString formatCriterion(const Criterion &criterion)
{
    const auto line = [](const char *start, const QString &value) { return start + value + u'\n'; };
    const QString context = "- x\n";
    QString text = plainestSpelling({}, {line("- ", criterion.text), line("- ", writeExactly(criterion.text))},
                                    {.text = criterion.text});
    if (const QString &check = criterion.check; !check.trimmed().isEmpty()) {
        text += plainestSpelling(context,
                                 {line("  check: ", check), fencedCheck(check), line("  check: ", writeExactly(check))},
                                 {.text = "x", .check = check});
    }
    for (const QString &pattern : criterion.protect) {
        const char *key = "  protect: ";
        text += plainestSpelling(
            context, {line(key, pattern), line(key, u'`' + pattern + u'`'), line(key, writeExactly(pattern))},
            {.text = "x", .protect = {pattern}});
    }
    if (criterion.timeoutSeconds != Criterion::DefaultTimeoutSeconds)
        text += line("  timeout: ", QString::number(criterion.timeoutSeconds));
    return text;
}

} // namespace

QString formatRubric(const Criteria &criteria)
{
    QString text;
    for (const Criterion &criterion : criteria)
        text += formatCriterion(criterion);
    return text;
}

bool isUnobservable(const Criterion &criterion)
{
    static const QRegularExpression Opinion(
        R"(\b(?:good|great|nice(?:ly)?|better|best practices?|(?:high|production)[- ](?:quality|ready)|code quality|)"
        R"(clean(?:er)? (?:code|design|architecture)|(?:is|are|be|looks?) (?:clean|fast|simple|efficient|secure|fine)|)"
        R"(elegant(?:ly)?|beautiful|robust|maintainable|readable|scalable|performant|intuitive|polished|idiomatic|)"
        R"(user[- ]friendly|easy to \w+|well[- ](?:written|designed|structured|tested|documented|organi[sz]ed)|)"
        R"(works? (?:well|properly|correctly|as expected)|no bugs|bug[- ]free|reasonabl[ey]|appropriate(?:ly)?)\b|)"
        "高质量|质量(?:要|很|较|更)?[高好]|良好|优雅|美观|好看|整洁|简洁|健壮|可维护|可读性|易读|易用|易于|友好|"
        "合理|最佳实践|[性体][能验](?:要|很|较|更)?[高好]|足够快|正常工作|运行正常|没有 ?bug",
        QRegularExpression::CaseInsensitiveOption);
    // A figure, a quotation, a name from the code or a stated measure gives a reader something to look for.
    static const QRegularExpression Anchor(R"([\d`"“「]|\w[._/]\w|\w\(\)|\s--?\w|[:：]\s*\S|\b(?:when|if|by)\b)");
    return criterion.check.trimmed().isEmpty() && criterion.text.contains(Opinion) && !criterion.text.contains(Anchor);
}

} // namespace gatehouse
