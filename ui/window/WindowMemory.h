#pragma once

#include <QByteArray>
#include <QHash>
#include <QString>

#include <optional>

namespace gatehouse {

/// Unsent text, by the id of its thread, or by the folder while the thread is still new.
using Drafts = QHash<QString, QString>;

/// What a window keeps from one run to the next. None of it is configuration.
struct WindowMemory {
    QByteArray geometry;
    bool sidebarHidden = false;
    /// The desktop answers after the first paint, which would otherwise flash in the wrong theme.
    std::optional<bool> systemDark;
    Drafts drafts;
};

/// Blocking. A missing or damaged file reads as an empty memory.
WindowMemory loadWindowMemory();

/// Blocking. An empty draft is removed, and those that are not named stay, since they may be another window's.
void saveWindowMemory(const WindowMemory &memory);

} // namespace gatehouse
