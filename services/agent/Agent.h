#pragma once

#include "services/agent/CallRunner.h"
#include "services/agent/Inbox.h"
#include "services/context/ContextKeeper.h"

namespace gatehouse {

class GoalKeeper;

/// The loop: ask the model, run its calls, and again, until it answers without any and the
/// criteria, if there are any, have nothing more to ask.
class Agent {
public:
    Agent(TurnContext &turn, Inbox &inbox, GoalKeeper &goals, ModelClient &model, SystemPrompt prompt);

    /// Blocks until the turn is over, or `stepLimit` of its own steps are. An error, a stop included, may leave calls
    /// open.
    Result<TurnEnded> run(int stepLimit);

private:
    enum class Next { Continue, Finish };

    Result<Next> step();
    Result<std::optional<TurnEnded>> endingAfter(Next next);
    bool hasMessageForThisTurn() const;
    Result<> deliverMessages();
    Result<Reply> requestReply();
    Result<> recordReply(const Reply &reply, bool interrupted);
    /// Tells the model what was wrong with its reply, or gives up with `complaint` if that has not been helping.
    Result<Next> askAgain(const QString &hint, const QString &complaint);

    TurnContext &m_turn;
    Inbox &m_inbox;
    GoalKeeper &m_goals;
    ModelClient &m_model;
    QStringList m_warnings; ///< About the system prompt, until they have been shown.
    ContextKeeper m_context;
    CallRunner m_calls;
    int m_badReplies = 0; ///< In a row.
};

} // namespace gatehouse
