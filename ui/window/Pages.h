#pragma once

#include "ui/composer/Commands.h"

namespace gatehouse {

class MainWindow;
class Preferences;
class Project;
class SandboxHub;
class WindowPage;

/// What a page may be built from.
struct PageContext {
    MainWindow &window;
    Project &project;
    SandboxHub &sandboxes;
    Preferences &preferences;
};

/// A row at the foot of the sidebar, and the page that it opens.
struct PageEntry {
    CommandId command;
    QString name; ///< The object name of the row.
    QString title;
    WindowPage *(*create)(const PageContext &);
};

/// In the sidebar's order.
const QList<PageEntry> &windowPages();
/// Null if that command opens no page.
const PageEntry *windowPage(CommandId command);

} // namespace gatehouse
