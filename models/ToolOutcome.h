#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

enum class ToolStatus {
    Done,        ///< It ran. A command that exits non-zero is done too.
    Failed,      ///< Bad arguments, or an error on the way.
    Rejected,    ///< A person said no.
    Refused,     ///< A rule said no.
    Interrupted, ///< It was stopped while running.
    NotRun,      ///< It never started.
    Unknown,     ///< It started, and the program ended before its result was stored.
};

/// The figures on a tool's row. Each is set only where it applies.
struct ToolSummary {
    QString path;                ///< The file or folder acted on, resolved.
    std::optional<qint64> count; ///< Lines read, matches found, entries listed or deleted.
    std::optional<qint64> added;
    std::optional<qint64> removed;
    std::optional<qint64> exitCode;
    std::optional<qint64> milliseconds;
    bool timedOut = false;

    bool operator==(const ToolSummary &) const = default;
};

struct ToolPicture {
    QString mediaType;
    QString content; ///< In Base64.

    bool operator==(const ToolPicture &) const = default;
};

struct ToolOutcome {
    ToolStatus status = ToolStatus::Done;
    QString content; ///< What the model is told.
    ToolSummary summary;
    QList<ToolPicture> pictures;

    bool operator==(const ToolOutcome &) const = default;
};

} // namespace gatehouse
