#pragma once

#include "models/Result.h"
#include "models/goal/GoalEvent.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace gatehouse {

/// Of everything that `--json` prints. It rises only when a member goes away or changes its meaning.
inline constexpr int JsonSchemaVersion = 1;

/// How the program ends: the exit code, and the `status` that goes with it.
struct Exit {
    int code = 0;
    QString status = "completed";
    std::optional<Error> error;

    /// For an interruption: adds what the interrupted work reports, such as that something may be left running.
    Exit withRemarksOf(const Error &stopped) const;

    static Exit failed(const Error &error);
    static Exit usage(const QString &message);
    /// After the last grading. `why` is for any verdict but Satisfied.
    static Exit graded(Graded::Verdict verdict, const Error &why);
    static Exit blocked(const Error &error);
    static Exit timeout(int seconds);
    static Exit maxTurns(const Error &error);
    static Exit maxCost(const Error &error);
    static Exit interrupted(int signal);
    /// After printText() or printJson() has failed.
    static Exit outputLost(const Error &error);

    /// Says on standard error what went wrong, if anything, and returns the code.
    int report() const;
    /// The `error` member of `--json`: null, or the kind and the message.
    nlohmann::json errorJson() const;
};

/// Prints a text such as the help, and returns the exit code.
int printAsWholeOutput(const QString &text);

} // namespace gatehouse
