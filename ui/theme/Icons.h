#pragma once

#include "ui/theme/Theme.h"

#include <QIcon>

namespace gatehouse {

/// The drawing `resources/icons/<name>.svg`, tinted when painted so that it follows the theme and the screen's scale.
/// Inside a button, write `gatehouse::icon(...)`: QAbstractButton has a member of this name.
QIcon icon(const QString &name, ColorToken tint = &Theme::muted);

} // namespace gatehouse
