#pragma once

#include "models/Result.h"

#include <stop_token>

// Standard input. A stop ends every wait here with Error::Cancelled.

namespace gatehouse {

bool inputIsTerminal();

/// What to do about an open pipe that has brought nothing after two seconds.
enum class EmptyPipe { LeaveUnread, WaitAndSaySo, Wait };

/// Reads to the end, in whichever encoding the text is, and trims it. Empty for a terminal.
Result<QString> readPipedText(EmptyPipe emptyPipe, const std::stop_token &stop);

/// Asks for one line on the terminal, without showing what is typed.
Result<QString> readHiddenLine(const QString &prompt, const std::stop_token &stop);

} // namespace gatehouse
