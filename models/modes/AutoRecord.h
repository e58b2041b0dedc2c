#pragma once

#include "models/Event.h"

#include <QSet>

namespace gatehouse {

/// What the user has asked for in their own words. Nothing else can authorise an action.
struct Authority {
    QStringList prompts; ///< Oldest first.
    QString objective;   ///< Of the goal that they accepted, until it is complete or cleared.
};

/// The fold over a thread's log that Auto works from. Subagents' decisions count along with the main agent's.
struct AutoRecord {
    Authority authority;
    int denialsInRow = 0;
    int denials = 0;
    int failuresInRow = 0;
    QSet<Digest> overruled; ///< Not used yet.

    void apply(const Event &event);
};

} // namespace gatehouse
