#pragma once

#include "models/Result.h"

#include <functional>

namespace gatehouse::test {

/// Ends the benchmark unless it holds.
void require(bool holds, const QString &what);

template <typename Value>
Value valueOf(const Result<Value> &result)
{
    require(result.has_value(), result ? QString() : result.error().message);
    return *result;
}

/// In a real event loop, since that of Qt Test sleeps between its looks.
void runUntil(const std::function<bool()> &isDone, const QString &what, int lookEveryMs = 20);

/// The whole of main(): runs the benchmark offscreen, in a scratch home.
int runOffscreen(int argc, char **argv, const std::function<void()> &benchmark);

} // namespace gatehouse::test
