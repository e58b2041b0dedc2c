#include "models/composing/PromptHistory.h"

namespace gatehouse {

void PromptHistory::setPrompts(QStringList prompts)
{
    if (m_position > 0)
        return;
    prompts.removeDuplicates();
    m_prompts = std::move(prompts);
    m_walk.clear();
}

QString PromptHistory::add(const QString &prompt)
{
    QString draft = m_position > 0 ? m_walk.first() : QString();
    m_prompts.removeAll(prompt);
    m_prompts.prepend(prompt);
    m_walk.clear();
    m_position = 0;
    return draft;
}

std::optional<QString> PromptHistory::older(const QString &shown)
{
    return step(1, shown);
}

std::optional<QString> PromptHistory::newer(const QString &shown)
{
    return step(-1, shown);
}

std::optional<QString> PromptHistory::step(qsizetype by, const QString &shown)
{
    if (m_walk.isEmpty())
        m_walk = QStringList{shown} + m_prompts;
    const qsizetype target = m_position + by;
    if (target < 0 || target >= m_walk.size())
        return std::nullopt;
    m_walk[m_position] = shown;
    m_position = target;
    return m_walk[target];
}

} // namespace gatehouse
