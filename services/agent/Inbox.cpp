#include "services/agent/Inbox.h"

#include "models/composing/TypedText.h"
#include "services/base/Wait.h"

namespace gatehouse {
namespace {

QStringList textsOf(const QList<UserMessage> &messages)
{
    QStringList texts;
    for (const UserMessage &message : messages)
        texts.append(typedAsMessage(message.text));
    return texts;
}

QStringList textsOf(const QList<Chore> &chores)
{
    QStringList texts;
    for (const Chore &chore : chores) {
        if (const auto *command = std::get_if<UserCommand>(&chore))
            texts.append((command->isPrivate ? "!!" : "!") + command->text);
        else
            texts.append(QString("/compact " + std::get<CompactionRequest>(chore).instructions).trimmed());
    }
    return texts;
}

} // namespace

void Inbox::addMessage(const UserMessage &message)
{
    const std::scoped_lock lock(m_mutex);
    m_messages.append(message);
}

QStringList Inbox::messages() const
{
    const std::scoped_lock lock(m_mutex);
    return textsOf(m_messages);
}

std::optional<QString> Inbox::withdraw(qsizetype index)
{
    const std::scoped_lock lock(m_mutex);
    if (index < 0 || index >= m_messages.size())
        return std::nullopt;
    return typedAsMessage(m_messages.takeAt(index).text);
}

QStringList Inbox::takeMessages()
{
    const std::scoped_lock lock(m_mutex);
    return textsOf(std::exchange(m_messages, {}));
}

Result<std::optional<UserMessage>> Inbox::deliverMessage(const std::function<Result<>(const UserMessage &)> &store)
{
    std::unique_lock lock(m_mutex);
    if (m_messages.isEmpty())
        return std::nullopt;
    UserMessage message = m_messages.takeFirst();
    lock.unlock();
    if (const Result<> stored = store(message); !stored) {
        lock.lock();
        m_messages.prepend(message);
        return failure(stored.error());
    }
    return message;
}

void Inbox::addChore(const Chore &chore)
{
    const std::scoped_lock lock(m_mutex);
    m_chores.append(chore);
}

QStringList Inbox::chores() const
{
    const std::scoped_lock lock(m_mutex);
    return textsOf(m_chores);
}

std::optional<Chore> Inbox::takeChore()
{
    const std::scoped_lock lock(m_mutex);
    return m_chores.isEmpty() ? std::nullopt : std::optional(m_chores.takeFirst());
}

std::optional<QString> Inbox::withdrawChore(qsizetype index)
{
    const std::scoped_lock lock(m_mutex);
    if (index < 0 || index >= m_chores.size())
        return std::nullopt;
    return textsOf(QList{m_chores.takeAt(index)}).first();
}

QStringList Inbox::takeChores()
{
    const std::scoped_lock lock(m_mutex);
    return textsOf(std::exchange(m_chores, {}));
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

bool Inbox::hasCommand(const std::function<bool(const GoalCommand &)> &wanted) const
{
    const std::scoped_lock lock(m_mutex);
    return std::ranges::any_of(m_commands, wanted);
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

void Inbox::withholdWork()
{
    const std::scoped_lock lock(m_mutex);
    m_commands.removeIf([](const GoalCommand &command) { return std::holds_alternative<ResumeGoal>(command); });
    for (GoalCommand &command : m_commands) {
        if (auto *accepted = std::get_if<AcceptCriteria>(&command))
            accepted->startsWork = false;
    }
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

bool Inbox::hasOverrulings() const
{
    const std::scoped_lock lock(m_mutex);
    return !m_overrulings.isEmpty();
}

bool Inbox::hasNews() const
{
    const std::scoped_lock lock(m_mutex);
    return !m_messages.isEmpty() || !m_overrulings.isEmpty();
}

bool Inbox::hasWork() const
{
    return hasCommands() || hasNews() || !chores().isEmpty();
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
