#pragma once

#include "services/config/Config.h"

namespace gatehouse {

class ThreadPage;

/// Carries out `/effort`: sets the thread's reasoning effort, or with no argument opens a picker.
void runEffortCommand(ThreadPage &page, const QString &argument, const Config &config);

} // namespace gatehouse
