#pragma once

#include <QtGlobal>

namespace gatehouse {

/// What the next request would hold, in estimated tokens.
struct ContextUse {
    qint64 system = 0; ///< Less memory and skills.
    qint64 memory = 0;
    qint64 skills = 0;
    qint64 tools = 0; ///< Their schemas.
    qint64 summary = 0;
    qint64 messages = 0;
    qint64 results = 0;

    qint64 window = 0;     ///< 0 if unknown.
    qint64 compactsAt = 0; ///< 0 if that is turned off.

    /// What no compaction can make smaller.
    qint64 fixed() const { return system + memory + skills + tools; }
    qint64 total() const { return fixed() + summary + messages + results; }
    bool operator==(const ContextUse &) const = default;
};

} // namespace gatehouse
