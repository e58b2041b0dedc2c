#include "services/tools/Glob.h"

namespace gatehouse {
namespace {

/// A piece of a regular expression, and how much of the pattern it stands for.
struct GlobToken {
    QString expression;
    qsizetype length = 1;
};

GlobToken setToken(QStringView rest)
{
    const bool negated = rest.startsWith(u"[!") || rest.startsWith(u"[^");
    const qsizetype first = negated ? 2 : 1;
    qsizetype close = rest.indexOf(u']', first + 1);
    // The end of a class such as [:digit:] is not that of the set.
    while (close > 0 && rest[close - 1] == u':' && rest.sliced(first, close - 1 - first).contains(u"[:"))
        close = rest.indexOf(u']', close + 1);
    if (close < 0)
        return {.expression = "\\["};
    QString members = rest.sliced(first, close - first).toString();
    static const QRegularExpression PlainBracket(R"(\[(?!:[a-z]+:\]))");
    members.replace("\\", "\\\\").replace(PlainBracket, "\\[");
    // Route folders such as [id] are common, so a set also matches itself as written.
    const QString literal = QRegularExpression::escape(rest.first(close + 1));
    return {.expression = QString("(?:%1%2]|%3)").arg(negated ? "(?!/)[^" : "[", members, literal),
            .length = close + 1};
}

GlobToken nextToken(QStringView rest, int &openBraces)
{
    if (rest.startsWith(u"**/"))
        return {.expression = "(?:.*/)?", .length = 3};
    if (rest.startsWith(u"**"))
        return {.expression = ".*", .length = 2};

    const QChar first = rest.front();
    if (first == u'*')
        return {.expression = "[^/]*"};
    if (first == u'?')
        return {.expression = "[^/]"};
    if (first == u'[')
        return setToken(rest);
    if (first == u'{') {
        ++openBraces;
        return {.expression = "(?:"};
    }
    if (openBraces > 0 && (first == u',' || first == u'}')) {
        openBraces -= first == u'}' ? 1 : 0;
        return {.expression = first == u',' ? "|" : ")"};
    }
    if (first == u'\\' && rest.size() > 1)
        return {.expression = QRegularExpression::escape(rest.sliced(1, 1)), .length = 2};
    return {.expression = first.unicode() < 0x80 ? QRegularExpression::escape(rest.first(1)) : QString(first)};
}

} // namespace

Result<Glob> Glob::parse(const QString &pattern)
{
    QString source = pattern.contains(u'/') ? "" : "(?:.*/)?";
    int openBraces = 0;
    for (QStringView rest = QStringView(pattern).sliced(pattern.startsWith("./") ? 2 : 0); !rest.isEmpty();) {
        const GlobToken token = nextToken(rest, openBraces);
        source += token.expression;
        rest = rest.sliced(token.length);
    }

    const QRegularExpression expression(QRegularExpression::anchoredPattern(source),
                                        QRegularExpression::DotMatchesEverythingOption);
    if (pattern.isEmpty() || pattern.contains(QChar::Null) || !expression.isValid()) {
        return failure(Error::Invalid,
                       QString("\"%1\" is not a valid glob pattern. An example: src/**/*.{c,h}").arg(pattern));
    }
    return Glob(expression);
}

} // namespace gatehouse
