#include "models/Result.h"

#include "models/Tr.h"

namespace gatehouse {

Error Error::stopped()
{
    return {Cancelled, Tr::tr("Stopped.")};
}

} // namespace gatehouse
