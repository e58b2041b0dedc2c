#pragma once

#include "models/Rule.h"

#include <functional>

class QWidget;

namespace gatehouse {

/// Shows, above `button`, each rule that could be saved, once for the thread and once for the project.
void openRuleMenu(const QList<RuleOffer> &offers, QWidget &button,
                  const std::function<void(const RuleChoice &)> &choose);

} // namespace gatehouse
