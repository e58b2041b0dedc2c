#pragma once

#include "models/Action.h"
#include "models/Result.h"
#include "models/Rule.h"
#include "models/ThreadInfo.h"

// How one of the user's saved rules bears on one action. Nothing here reads a disk.

namespace gatehouse {

enum class RuleMatch { No, Unclear, Yes };

/// Those that hold for that thread where it works now. A path pattern's `folder` is set to the thread's place in the
/// rule's project.
QList<Rule> rulesOfThread(QList<Rule> rules, const ThreadInfo &thread);

/// Unclear for a command that could hide the denied one. `folder` is the working folder.
RuleMatch denyRuleMatch(const Rule &rule, const Action &action, const QString &folder);

/// False for a command prefix, which rulesCovering() judges along with the others.
bool allowRuleCovers(const Rule &rule, const Action &action, const QString &folder, Isolation isolation);

/// A rule as a person typed it, in the form in which it is compared, or why it is none.
Result<Rule> checkedRule(Rule rule);

/// Empty for an action that contacts none.
QString hostOf(const Action &action);

} // namespace gatehouse
