#pragma once

#include "services/hooks/Hook.h"

namespace gatehouse {

/// What a hooks.json says. A broken entry disables only itself.
struct HookList {
    QList<Hook> hooks;
    QStringList faults;   ///< Each as `PATH:LINE: complaint`, like the warnings.
    QStringList warnings; ///< About hooks that do load.
    /// The tools that a broken PreToolUse entry was meant to guard: all, if that cannot be told.
    QList<HookMatcher> unguarded;
};

HookList parseHookList(const QString &text, const QString &path);

} // namespace gatehouse
