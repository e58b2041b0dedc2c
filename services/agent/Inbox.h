#pragma once

#include "models/Event.h"
#include "models/Mode.h"
#include "models/Question.h"
#include "models/goal/GoalCommand.h"

#include <functional>
#include <mutex>
#include <stop_token>

namespace gatehouse {

class Wait;

struct CompactionRequest {
    QString instructions;
};

/// Something that the user wants done between two of the agent's steps, or while it is idle.
using Chore = std::variant<UserCommand, CompactionRequest>;

/// What the main thread has for a worker. The agent loop is blocking code, which a queued slot could not reach.
class Inbox {
public:
    void addMessage(const UserMessage &message);
    QStringList messages() const;
    std::optional<QString> withdraw(qsizetype index);
    QStringList takeMessages();
    /// Hands the oldest message to `store`, and keeps it if that fails. Nothing if there is none.
    Result<std::optional<UserMessage>> deliverMessage(const std::function<Result<>(const UserMessage &)> &store);

    void addChore(const Chore &chore);
    /// As they were typed.
    QStringList chores() const;
    std::optional<Chore> takeChore();
    std::optional<QString> withdrawChore(qsizetype index);
    QStringList takeChores();

    void addCommand(const GoalCommand &command);
    bool hasCommands() const;
    bool hasCommand(const std::function<bool(const GoalCommand &)> &wanted) const;
    /// The oldest command that is `wanted`.
    std::optional<GoalCommand> takeCommand(const std::function<bool(const GoalCommand &)> &wanted);
    QList<GoalCommand> takeCommands();
    /// Keeps the commands that wait from setting the agent to work. Criteria are still accepted.
    void withholdWork();

    void addOverruling(const Overruled &overruled);
    QList<Overruled> takeOverrulings();
    bool hasOverrulings() const;
    /// Whether a message or an overruling waits for the agent.
    bool hasNews() const;
    /// Whether anything at all waits for a worker.
    bool hasWork() const;

    void answer(quint64 questionId, const Answer &answer);
    /// Blocks the worker until that question is answered, or gives nothing on a stop.
    std::optional<Answer> awaitAnswer(quint64 questionId, std::stop_token stop);

private:
    mutable std::mutex m_mutex;
    QList<UserMessage> m_messages;
    QList<Chore> m_chores;
    QList<GoalCommand> m_commands;
    QList<Overruled> m_overrulings;
    std::optional<std::pair<quint64, Answer>> m_answer;
    Wait *m_waiting = nullptr;
};

} // namespace gatehouse
