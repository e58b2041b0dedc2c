#pragma once

#include "models/ThreadInfo.h"
#include "models/choices/ChoiceModel.h"

#include <QFuture>

namespace gatehouse {

/// The skills of that thread, read in the background. Each title is the command that invokes one.
QFuture<QList<Choice>> loadSkillChoices(const ThreadInfo &thread);

} // namespace gatehouse
