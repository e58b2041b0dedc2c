#include "ui/window/WindowMenu.h"

#include "models/Tr.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Controls.h"

#include <QAction>
#include <QMap>
#include <QMenu>

namespace gatehouse {

namespace {

void bindKeysOf(const WindowCommand &command, QWidget &widget, const std::function<void(CommandId)> &run)
{
    QAction *action = widget.addAction(command.title, command.keys, &widget, std::bind_front(run, command.id));
    action->setAutoRepeat(false);
    // On most keyboards the plus is the shifted half of this key.
    if (command.id == CommandId::ZoomIn)
        action->setShortcuts({command.keys, Qt::CTRL | Qt::Key_Equal});
}

} // namespace

void popUpWindowMenu(QWidget &window, QPoint corner, const std::function<void(CommandId)> &run)
{
    const QMap<CommandId, QString> headingsBefore{{CommandId::NewThread, Tr::tr("Thread")},
                                                  {CommandId::Review, Tr::tr("Agent")},
                                                  {CommandId::Search, Tr::tr("Go to")},
                                                  {CommandId::Changes, Tr::tr("View")}};
    QMenu *menu = controls::passingMenu("windowMenu", window);
    menu->setAccessibleName(windowCommand(CommandId::Menu).title);
    QMenu *group = menu;
    for (const WindowCommand &command : windowCommands()) {
        if (command.id == CommandId::Menu) {
            group = menu;
            menu->addSeparator();
            continue;
        }
        if (headingsBefore.contains(command.id))
            group = menu->addMenu(headingsBefore.value(command.id));
        const QString hint = command.keys.isEmpty() ? u'/' + command.names.first() : command.keyHint();
        group->addAction(icon(command.icon), command.title + u'\t' + hint, &window, std::bind_front(run, command.id));
    }
    menu->popup(corner);
}

void bindWindowKeys(QWidget &window, const std::function<void(CommandId)> &run)
{
    for (const WindowCommand &command : windowCommands()) {
        if (!command.keys.isEmpty())
            bindKeysOf(command, window, run);
    }
}

void bindZoomKeys(QWidget &dialog, const std::function<void(CommandId)> &run)
{
    for (const CommandId id : {CommandId::ZoomIn, CommandId::ZoomOut, CommandId::ZoomReset})
        bindKeysOf(windowCommand(id), dialog, run);
}

} // namespace gatehouse
