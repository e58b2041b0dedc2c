#pragma once

#include "app/cli/CommandLine.h"

#include <functional>

namespace gatehouse {

struct RunFlag {
    using Apply = std::function<Result<>(CommandLine &, const QString &value)>;

    Flag flag;
    std::optional<Way> onlyFor;
    Apply apply; ///< Null for a flag of Deep Agents Code that Gatehouse lacks.
};

QList<Flag> flagsOf(const QList<RunFlag> &table);

/// Every flag of `gatehouse [DIR]`, in the order of the help.
const QList<RunFlag> &runFlags();
/// Likewise of `gatehouse grade`.
const QList<RunFlag> &gradeFlags();

// Flags of a run that the help of a subcommand lists, so that the main help stays short.
QList<RunFlag> agentFlags();
QList<RunFlag> hookFlags();
QList<RunFlag> modelFlags();
QString describeFlagsOfRun(const QList<RunFlag> &flags);

} // namespace gatehouse
