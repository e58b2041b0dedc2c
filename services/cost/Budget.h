#pragma once

#include "models/Event.h"
#include "models/ThreadInfo.h"
#include "services/llm/Connect.h"

#include <atomic>

namespace gatehouse {

class ThreadStore;

/// A thread's cap on its cost, for the length of one turn. All of its models share it, on any thread.
class Budget {
public:
    /// Blocking. `cap` is in US dollars; without a finite one, the result is null.
    static Result<std::shared_ptr<Budget>> open(std::optional<double> cap, const ThreadInfo &thread,
                                                const ThreadStore &store, const Config &config, bool headless);

    Budget(double cap, double spent, bool headless) : m_cap(cap), m_spent(spent), m_headless(headless) {}

    void charge(double dollars) { m_spent += dollars; }
    /// Asked before each request. Error::Quota once the cap is reached.
    Result<> admit();
    /// A request that was held back fails the agent, a subagent or the grader, each in its own way. This puts the true
    /// cause in the place of such an ending.
    Result<TurnEnded> explain(Result<TurnEnded> ending) const;

private:
    Error refusal() const;

    double m_cap;
    std::atomic<double> m_spent;
    std::atomic<bool> m_hasRefused = false;
    bool m_headless;
};

/// `client`, charging the choice's budget. Fails if its price is unknown, unless it runs on the user's own server.
Result<std::unique_ptr<ModelClient>> underBudget(std::unique_ptr<ModelClient> client, const ModelChoice &choice,
                                                 const Config &config);

} // namespace gatehouse
