#pragma once

#include "services/llm/ModelClient.h"

namespace gatehouse {

/// An inquiry's request, cut down to a window of so many tokens: the data that its question quotes is shortened, so
/// are long results, and the oldest results and then the oldest steps go. The question's own words always stay.
ModelRequest fittedInquiry(ModelRequest request, qint64 window);

} // namespace gatehouse
