#pragma once

#include <thread>

namespace gatehouse {

/// Loads on another core what every first turn needs, while the program is still reading its flags and settings.
[[nodiscard]] std::jthread warmUpForFirstTurn();

} // namespace gatehouse
