#include "services/agent/WarmUp.h"

#include "services/base/Masking.h"
#include "services/store/Database.h"

#include <tuple>

namespace gatehouse {

std::jthread warmUpForFirstTurn()
{
    return std::jthread([] {
        Database::loadDriver();
        std::ignore = redactSecrets(" "); // compiles its pattern
    });
}

} // namespace gatehouse
