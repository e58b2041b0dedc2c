#include "services/agent/Inbox.h"

#include "services/base/Wait.h"

namespace gatehouse {

void Inbox::addMessage(const QString &text)
{
    const std::scoped_lock lock(m_mutex);
    m_messages.append(text);
}

QStringList Inbox::messages() const
{
    const std::scoped_lock lock(m_mutex);
    return m_messages;
}

std::optional<QString> Inbox::withdraw(qsizetype index)
{
    const std::scoped_lock lock(m_mutex);
    if (index < 0 || index >= m_messages.size())
        return std::nullopt;
    return m_messages.takeAt(index);
}

QStringList Inbox::takeMessages()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_messages, {});
}

Result<std::optional<QString>> Inbox::deliverMessage(const std::function<Result<>(const QString &)> &store)
{
    std::optional<QString> text = withdraw(0);
    if (const Result<> stored = text ? store(*text) : Result<>(); !stored) {
        const std::scoped_lock lock(m_mutex);
        m_messages.prepend(text.value_or(QString()));
        return failure(stored.error());
    }
    return text;
}

void Inbox::addCommand(const GoalCommand &command)
{
    const std::scoped_lock lock(m_mutex);
    m_commands.append(command);
}

bool Inbox::hasCommands() const
{
    const std::scoped_lock lock(m_mutex);
    return !m_commands.isEmpty();
}

std::optional<GoalCommand> Inbox::takeCommand(const std::function<bool(const GoalCommand &)> &wanted)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find_if(std::as_const(m_commands), wanted);
    return found == m_commands.cend() ? std::nullopt : std::optional(m_commands.takeAt(found - m_commands.cbegin()));
}

QList<GoalCommand> Inbox::takeCommands()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_commands, {});
}

void Inbox::addOverruling(const Overruled &overruled)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_overrulings.contains(overruled))
        m_overrulings.append(overruled);
}

QList<Overruled> Inbox::takeOverrulings()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_overrulings, {});
}

bool Inbox::hasNews() const
{
    const std::scoped_lock lock(m_mutex);
    return !m_messages.isEmpty() || !m_overrulings.isEmpty();
}

void Inbox::answer(quint64 questionId, const Answer &answer)
{
    const std::scoped_lock lock(m_mutex);
    m_answer.emplace(questionId, answer);
    if (m_waiting)
        m_waiting->wake();
}

std::optional<Answer> Inbox::awaitAnswer(quint64 questionId, std::stop_token stop)
{
    Wait wait(std::move(stop));
    std::optional<Answer> answer;
    wait.until([&] {
        const std::scoped_lock lock(m_mutex);
        m_waiting = &wait;
        if (m_answer && m_answer->first == questionId)
            answer = m_answer->second;
        return answer.has_value();
    });
    const std::scoped_lock lock(m_mutex);
    m_waiting = nullptr;
    m_answer.reset();
    return answer;
}

} // namespace gatehouse
