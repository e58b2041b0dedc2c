#pragma once

#include "models/sandbox/SandboxRecord.h"

#include <functional>

class QWidget;

// The manager's small dialogs. Each returns at once.

namespace gatehouse {

/// Asks for a provider and an ID, and attaches to that sandbox on behalf of `project`.
void askToAttach(QWidget &parent, const QString &project, std::function<void(const SandboxRecord &)> then);

/// On quitting: keeps or deletes these, as the user says, and then calls `quit`.
void askToSettle(QWidget &parent, const QList<SandboxRecord> &records, std::function<void()> quit);

} // namespace gatehouse
