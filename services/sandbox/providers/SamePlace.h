#pragma once

#include "models/Result.h"
#include "models/Tr.h"

namespace gatehouse {

/// Asked anywhere but where it was made, a service would call a running sandbox gone.
inline Result<> checkSamePlace(const QString &id, const QString &then, const QString &now)
{
    if (then == now)
        return {};
    return failure(Error::Denied, Tr::tr("The sandbox %1 was made at %2, and the settings now lead to %3. Change them "
                                         "back to reach or delete it.")
                                      .arg(id, then, now));
}

} // namespace gatehouse
