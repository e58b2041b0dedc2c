#include "services/llm/Effort.h"

#include "models/Tr.h"

#include <QMap>

namespace gatehouse {

const QStringList &effortLevels()
{
    static const QStringList levels{"none", "minimal", "low", "medium", "high", "xhigh", "max"};
    return levels;
}

Result<QString> parseEffort(const QString &typed)
{
    QString level = typed.trimmed().toLower();
    if (effortLevels().contains(level))
        return level;
    return failure(
        Error::Invalid,
        Tr::tr("There is no reasoning effort \"%1\". Use one of: %2.").arg(typed.trimmed(), effortLevels().join(", ")));
}

QString milderEffort(const QString &level)
{
    static const QMap<QString, QString> milder{{"none", "minimal"}, {"minimal", "low"}, {"max", "xhigh"},
                                               {"xhigh", "high"},   {"high", "medium"}, {"medium", "low"}};
    return milder.value(level);
}

int thinkingBudget(const QString &level)
{
    // The least is Anthropic's minimum, and the most is Gemini Flash's maximum.
    static const QMap<QString, int> budgets{
        {"none", 0}, {"minimal", 1024}, {"low", 2048}, {"medium", 8192}, {"high", 16'384}};
    return budgets.value(level, 24'576);
}

} // namespace gatehouse
