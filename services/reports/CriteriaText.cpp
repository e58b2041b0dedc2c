#include "services/reports/CriteriaText.h"

#include "models/Tr.h"
#include "models/goal/GoalWording.h"
#include "services/text/Lines.h"

namespace gatehouse {
namespace {

constexpr qsizetype EvidenceLines = 20;
constexpr qsizetype EvidenceCharacters = 4000;
constexpr qsizetype StatusColumns = 12;

QString endOfOutput(const QString &output)
{
    QString end = output.right(EvidenceCharacters).trimmed();
    if (!end.isEmpty() && end.front().isLowSurrogate())
        end.remove(0, 1);
    const QStringList lines = end.split('\n');
    return lines.last(std::min(lines.size(), EvidenceLines)).join('\n');
}

QStringList detailLines(const CriterionResult &result)
{
    QStringList lines;
    if (result.run) {
        const QString check = oneLine(result.criterion.check);
        const std::optional<qint64> &code = result.run->exitCode;
        lines << (code ? Tr::tr("`%1` exited %2").arg(check, QString::number(*code))
                       : Tr::tr("`%1` did not finish").arg(check));
    }
    const QString evidence = result.run && result.status == CriterionStatus::Met ? QString() : evidenceFor(result);
    // The bar keeps a check's output from passing for a status line.
    for (const QString &line : evidence.isEmpty() ? QStringList() : evidence.split('\n'))
        lines << "| " + line;
    return lines;
}

} // namespace

QString evidenceFor(const CriterionResult &result)
{
    if (!result.tamperedPaths.isEmpty())
        return Tr::tr("Protected files have changed: %1").arg(result.tamperedPaths.join(", "));
    return result.run ? endOfOutput(result.run->output) : result.evidence;
}

QString describeCriteriaResults(const QList<CriterionResult> &results)
{
    QString text;
    for (const CriterionResult &result : results) {
        text += "  " + padded(statusWord(result.status), StatusColumns) + oneLine(result.criterion.text) + '\n';
        for (const QString &line : detailLines(result))
            text += "  " + QString(StatusColumns, ' ') + line + '\n';
    }
    return text;
}

} // namespace gatehouse
