#include "services/snapshots/IgnoreRules.h"

#include "services/workspace/Paths.h"

#include <ranges>

namespace gatehouse {
namespace {

/// Git has no `{choices}`, and its `**` crosses folders only as a whole name.
QString asGlob(QString pattern)
{
    static const QRegularExpression Brace(R"((?<!\\)\{)");
    static const QRegularExpression StarsInName(R"((?<=[^/*])\*{2,}|\*{2,}(?=[^/*]))");
    return "./" + pattern.replace(Brace, "\\{").replace(StarsInName, "*");
}

} // namespace

void IgnoreRules::add(const QString &folder, const QByteArray &text)
{
    m_sources.append({folder, text});
    for (const QString &line : QString::fromUtf8(text).remove(QChar::ByteOrderMark).split(u'\n')) {
        if (!line.startsWith(u'#'))
            addRule(childOf(folder, {}).size(), line);
    }
}

void IgnoreRules::addRule(qsizetype folderLength, QString line)
{
    while (line.endsWith(u'\r') || (line.endsWith(u' ') && !line.endsWith("\\ ")))
        line.chop(1);
    const bool negated = line.startsWith(u'!');
    const bool foldersOnly = line.endsWith(u'/');
    line.remove(0, negated ? 1 : 0).chop(foldersOnly ? 1 : 0);
    const bool matchesPath = line.contains(u'/');
    line.remove(0, line.startsWith(u'/') ? 1 : 0);

    const Result<Glob> glob = Glob::parse(asGlob(line));
    if (line.isEmpty() || !glob)
        return;
    static const QRegularExpression Special(R"([*?\[\]\\/])");
    m_rules.append({.glob = *glob,
                    .start = line.left(line.indexOf(Special)),
                    .end = line.mid(line.lastIndexOf(Special) + 1),
                    .folderLength = folderLength,
                    .matchesPath = matchesPath,
                    .foldersOnly = foldersOnly,
                    .negated = negated});
}

bool IgnoreRules::ignores(const QString &path, bool isFolder) const
{
    const qsizetype nameStart = path.lastIndexOf(u'/') + 1;
    for (const Rule &rule : m_rules | std::views::reverse) {
        const QStringView subject = QStringView(path).mid(rule.matchesPath ? rule.folderLength : nameStart);
        if ((isFolder || !rule.foldersOnly) && subject.startsWith(rule.start) && subject.endsWith(rule.end) &&
            rule.glob.matches(subject.toString())) {
            return !rule.negated;
        }
    }
    return false;
}

} // namespace gatehouse
