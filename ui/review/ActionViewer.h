#pragma once

#include "models/Action.h"

class QWidget;

namespace gatehouse {

/// Opens a read-only window on a past action, with paths relative to `folder`. It deletes itself when it is closed.
QWidget *showAction(const Action &action, const QString &folder, QWidget *parent);

} // namespace gatehouse
