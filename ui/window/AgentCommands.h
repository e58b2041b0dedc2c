#pragma once

#include "ui/composer/Commands.h"

namespace gatehouse {

class MainWindow;
class ThreadPage;

/// Carries out `/remember`, `/skill` or `/agents` for the thread in front.
void runAgentCommand(CommandId id, const QString &argument, ThreadPage &page, MainWindow &window);

} // namespace gatehouse
