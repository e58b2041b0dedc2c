#pragma once

#include "app/commands/Subcommand.h"
#include "services/config/Config.h"
#include "services/skills/Skills.h"

// What `gatehouse skills` and `gatehouse agents` have in common.

namespace gatehouse {

Flag agentFlag();

/// The current folder, and that agent or else the configured one.
Result<SkillScope> scopeHere(const QString &agent, const Config &config);

/// A verb's `run`, for one that works on the scope that its `--agent` asks for.
std::function<Result<Report>(const Arguments &)> inScope(Result<Report> (*run)(const Arguments &, const SkillScope &));

/// As `--json` has it.
QString ownerName(Owner owner);

/// One line each, as a part of a report.
QString describeProblems(const QStringList &problems);

} // namespace gatehouse
