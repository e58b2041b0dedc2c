#pragma once

#include <QStringList>

#include <optional>

namespace gatehouse {

/// One thing that must be true for the work to be done.
struct Criterion {
    static constexpr int DefaultTimeoutSeconds = 30 * 60;
    static constexpr int LongestTimeoutSeconds = 7 * 24 * 60 * 60;

    QString text;
    QString check;       ///< A command whose exit code decides. Without one, the grader does.
    QStringList protect; ///< Patterns, relative to the working folder, of the files that the criterion rests on.
    int timeoutSeconds = DefaultTimeoutSeconds;

    bool operator==(const Criterion &) const = default;
};

using Criteria = QList<Criterion>;

struct CheckRun {
    std::optional<qint64> exitCode; ///< Unset if it timed out or could not start; the output then says which.
    QString output;
    qint64 milliseconds = 0;

    bool passed() const { return exitCode == 0; }
    bool operator==(const CheckRun &) const = default;
};

enum class CriterionStatus { Met, Unmet, Tampered, Unverified };

struct CriterionResult {
    Criterion criterion;
    CriterionStatus status = CriterionStatus::Unverified;
    std::optional<CheckRun> run;
    QString evidence;          ///< The grader's, for a criterion without a check.
    QStringList tamperedPaths; ///< Relative to the working folder.

    bool operator==(const CriterionResult &) const = default;
};

} // namespace gatehouse
