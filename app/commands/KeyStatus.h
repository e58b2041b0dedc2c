#pragma once

#include "services/llm/Discovery.h"

namespace gatehouse {

/// Where a provider's key is, or how to give it one. Never the key itself.
QString describeKey(const Provider &provider, const KeySource &key);

inline bool lacksKey(const Provider &provider, const KeySource &key)
{
    return provider.needsKey && key.kind == KeySource::Kind::None;
}

} // namespace gatehouse
