#pragma once

#include "models/Result.h"

namespace gatehouse {

/// What was typed after `/goal` or `/rubric`.
struct GoalRequest {
    enum class Verb { Show, Start, Amend, Pause, Resume, Clear, Set, File, Next, Model, MaxIterations };

    Verb verb = Verb::Show;
    QString argument;

    bool operator==(const GoalRequest &) const = default;
};

/// Whatever is not exactly a command is an objective, such as "pause the player when hidden".
Result<GoalRequest> parseGoalRequest(const QString &text);
Result<GoalRequest> parseRubricRequest(const QString &text);

/// A path as the composer's completion writes it, or a shell: without its "@" and its quotes.
QString unquotedPath(const QString &text);

/// A number of iterations, or "clear" for the default.
Result<int> parseIterationLimit(const QString &text);

} // namespace gatehouse
