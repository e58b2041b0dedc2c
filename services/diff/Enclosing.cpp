#include "services/diff/Enclosing.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace gatehouse {
namespace {

constexpr int MaxLinesBack = 2000;
constexpr qsizetype MaxDefinitionLength = 200;

QString definedName(QStringView line)
{
    static const QRegularExpression byKeyword(
        R"(^(?:\w+(?:\(\w+\))? +)*?(?:def|class|fn|func|function|fun|sub|struct|enum|trait|impl|interface|module) +)"
        R"((?:\([^)]*\) *|class +)?([\w.:]*\w))");
    static const QRegularExpression bySignature(R"(^(?:[\w:<>,*&\[\]]+ +)+[*&]*([\w:~]+)\([^;]*$)");
    static const QRegularExpression byBareName(R"(^(?|(\w+::[\w:~]+)\([^;]*|(\w+)\([^()]*\) *\{)$)");
    static const QRegularExpression statement(
        R"(^(?:if|elif|else|for|while|switch|catch|return|await|yield|raise|throw|assert|with|new|case|emit)\b)");

    const QString code = line.left(MaxDefinitionLength).toString();
    if (statement.match(code).hasMatch())
        return {};
    for (const QRegularExpression *pattern : {&byKeyword, &bySignature, &byBareName}) {
        if (const QRegularExpressionMatch match = pattern->match(code); match.hasMatch())
            return match.captured(1);
    }
    return {};
}

/// Braces, comments and preprocessor lines sit further left than the code around them without enclosing it.
bool opensNothing(QStringView code)
{
    return code.isEmpty() || QStringView(u"{)#/*").contains(code.front());
}

} // namespace

QString enclosingName(const TextLines &lines, int line)
{
    qsizetype depth = std::numeric_limits<qsizetype>::max();
    const int first = std::max(0, line - MaxLinesBack);
    for (int index = std::min(line, lines.count() - 1); index >= first && depth > 0; --index) {
        const QStringView code = lines.line(index).trimmed();
        const qsizetype indent = code.begin() - lines.line(index).begin();
        if (opensNothing(code) || indent >= depth)
            continue;
        depth = indent;
        if (QString name = definedName(code); !name.isEmpty())
            return name;
    }
    return {};
}

} // namespace gatehouse
