#pragma once

#include "models/Event.h"
#include "models/ThreadInfo.h"
#include "services/config/Config.h"

namespace gatehouse {

class ThreadStore;

/// The fold over events that tells what was used, by which model and for what, and what that costs.
struct Bill {
    enum class Purpose { Agent, Subagents, Classifier, Drafter, Grader, Summaries };

    struct Line {
        QString model;
        Purpose purpose = Purpose::Agent;
        Usage usage;
        std::optional<double> cost; ///< In US dollars; unset if the price is unknown.
    };

    QList<Line> lines; ///< In the order of their first use.
    int uncounted = 0; ///< Replies that broke off, or whose server gave no counts.

    void add(const Event &event, const Config &config);

    Usage usage() const;
    /// Of the lines that have a price.
    double knownCost() const;
    QStringList unpricedModels() const;
    /// Unset unless everything is counted and priced.
    std::optional<double> cost() const;
};

/// Blocking. What has been rewound still counts, and what a fork has inherited does not.
Result<Bill> billOf(const ThreadInfo &thread, const ThreadStore &store, const Config &config);

} // namespace gatehouse
