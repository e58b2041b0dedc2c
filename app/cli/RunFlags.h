#pragma once

#include "app/cli/CommandLine.h"

#include <functional>

namespace gatehouse {

struct RunFlag {
    using Apply = std::function<Result<>(CommandLine &, const QString &value)>;

    Flag flag;
    std::optional<Way> onlyFor;
    Apply apply; ///< Null for a flag of Deep Agents Code or of the roadmap that this version lacks.
};

/// Every flag of `gatehouse [DIR]`, in the order of the help.
const QList<RunFlag> &runFlags();
/// Those of them that `gatehouse skills --help` lists.
QList<RunFlag> agentFlags();
/// Likewise for `gatehouse auth --help`.
QList<RunFlag> modelFlags();
/// Likewise of `gatehouse grade`.
const QList<RunFlag> &gradeFlags();

} // namespace gatehouse
