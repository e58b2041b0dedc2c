#include "services/gate/Permit.h"

namespace gatehouse {

// Wherever this is inlined, an optimising GCC 12 may mistake the empty optional for an uninitialised read.
Permit::~Permit() = default;

} // namespace gatehouse
