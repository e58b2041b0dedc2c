#include "services/goals/ProtectPattern.h"

#include "services/goals/RunnerPolicy.h"

#include <QDir>

namespace gatehouse {
namespace {

const QRegularExpression &wildcardCharacter()
{
    static const QRegularExpression Wildcard(R"(([*?\[{\\]))");
    return Wildcard;
}

bool isGenerated(const QString &path)
{
    return isInOutput(path) || isInDependencies(path);
}

} // namespace

ProtectPattern::ProtectPattern(const QString &written)
{
    const bool isAnchored = written.startsWith("./") || written.startsWith(u'/');
    QString pattern = QDir::cleanPath(written.mid(written.startsWith(u'/') ? 1 : 0));
    if (pattern == ".")
        pattern = "**";
    const QString start = isAnchored || pattern.contains(u'/') ? "./" : "**/";
    if (const Result<Glob> glob = Glob::parse(start + pattern + "{,/**}"); glob && !pattern.isEmpty())
        m_glob = *glob;

    const qsizetype wildcard = pattern.indexOf(wildcardCharacter());
    m_start = wildcard < 0 ? pattern + u'/' : pattern.first(pattern.lastIndexOf(u'/', wildcard) + 1);
    m_namesOutput = isGenerated(pattern);
}

ProtectPattern ProtectPattern::exactly(const QString &path)
{
    ProtectPattern pattern("./" + QString(path).replace(wildcardCharacter(), R"(\\1)"));
    pattern.m_start = path + u'/';
    return pattern;
}

bool ProtectPattern::covers(const QString &path) const
{
    return m_glob && m_glob->matches(path) && !isInCache(path);
}

bool ProtectPattern::coversIgnored(const QString &path) const
{
    return covers(path) && (m_namesOutput || !isGenerated(path));
}

bool ProtectPattern::leadsThrough(const QString &path) const
{
    return m_start.startsWith(path + u'/');
}

bool ProtectPattern::reachesInto(const QString &folder) const
{
    const bool isBelowStart = !m_start.isEmpty() && folder.startsWith(m_start);
    return leadsThrough(folder) || coversIgnored(folder) ||
           (isBelowStart && !isInCache(folder) && (m_namesOutput || !isGenerated(folder)));
}

} // namespace gatehouse
