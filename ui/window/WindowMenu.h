#pragma once

#include "ui/composer/Commands.h"

#include <functional>

class QWidget;

namespace gatehouse {

/// Opens the menu of every command, with its keys, at that place on the screen.
void popUpWindowMenu(QWidget &window, QPoint corner, const std::function<void(CommandId)> &run);

/// Makes the commands' keys work in the window.
void bindWindowKeys(QWidget &window, const std::function<void(CommandId)> &run);

/// Only those for the size of text, in a dialog that keeps the window's own keys from working.
void bindZoomKeys(QWidget &dialog, const std::function<void(CommandId)> &run);

} // namespace gatehouse
