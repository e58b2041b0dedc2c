#pragma once

#include "models/Event.h"

namespace gatehouse {

QString describeRewind(const Rewound &rewind);
QString describeFailure(const Checkpoint &checkpoint);

} // namespace gatehouse
