#pragma once

#include "services/tools/Glob.h"

#include <optional>

namespace gatehouse {

/// One pattern of a criterion's `protect`. Paths are relative to the working folder.
class ProtectPattern {
public:
    /// A pattern that is not valid covers nothing.
    explicit ProtectPattern(const QString &written);
    /// One path, with all that lies under it.
    static ProtectPattern exactly(const QString &path);

    /// Whether it matches the path or a folder above it. Caches are never covered.
    bool covers(const QString &path) const;
    /// As above for a path that Git ignores, where build output and dependencies are covered only by name.
    bool coversIgnored(const QString &path) const;
    /// Whether the plain names with which it starts lead through this path, as `a/b/*.c` does through `a` and `a/b`.
    bool leadsThrough(const QString &path) const;
    /// Whether an ignored folder is worth searching for it.
    bool reachesInto(const QString &folder) const;

private:
    std::optional<Glob> m_glob;
    QString m_start; ///< The names before the first wildcard, each with its slash.
    bool m_namesOutput = false;
};

} // namespace gatehouse
