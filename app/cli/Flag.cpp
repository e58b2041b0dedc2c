#include "app/cli/Flag.h"

#include "models/Tr.h"
#include "services/base/Suggest.h"

namespace gatehouse {

QString describeFlags(const QList<Flag> &flags, const QString &indent)
{
    QString lines;
    for (const Flag &flag : flags) {
        if (flag.help.isEmpty())
            continue;
        const QString noLetter = flag.names.startsWith("--") ? "    " : "";
        lines += helpLine(indent + noLetter + flag.spellings().join(", ") + ' ' + flag.value, flag.help);
    }
    return lines;
}

QString helpLine(const QString &syntax, const QString &meaning)
{
    constexpr int SyntaxColumns = 29;
    return "  " + syntax.leftJustified(SyntaxColumns) + "  " + meaning + '\n';
}

QString withSuggestion(const QString &sentence, const QString &typed, const QStringList &candidates)
{
    QString meant = nearestWord(typed, candidates);
    if (meant.isEmpty() && typed.size() > 3) {
        const QStringList longer = candidates.filter(typed.mid(typed.startsWith("--") ? 2 : 0), Qt::CaseInsensitive);
        meant = longer.size() == 1 ? longer.first() : QString();
    }
    return meant.isEmpty() ? sentence : sentence + ' ' + Tr::tr("Did you mean %1?").arg(meant);
}

QStringList commaList(const QString &value)
{
    QStringList entries;
    for (const QString &entry : value.split(','))
        entries.append(entry.trimmed());
    entries.removeAll(QString());
    return entries;
}

} // namespace gatehouse
