#include "ui/window/Pages.h"

#include "models/Tr.h"
#include "ui/extensions/ExtensionsPage.h"
#include "ui/rules/DecisionsPage.h"
#include "ui/rules/RulesPage.h"
#include "ui/sandbox/SandboxesPage.h"
#include "ui/settings/SettingsPage.h"
#include "ui/window/MainWindow.h"

namespace gatehouse {
namespace {

WindowPage *createSandboxesPage(const PageContext &context)
{
    auto *page = new SandboxesPage(context.sandboxes, context.project);
    QObject::connect(page, &SandboxesPage::threadRequested, &context.window, &MainWindow::startThreadIn);
    return page;
}

WindowPage *createSettingsPage(const PageContext &context)
{
    auto *page = new SettingsPage(context.preferences);
    QObject::connect(page, &SettingsPage::commandRequested, &context.window, &MainWindow::runCommand);
    return page;
}

} // namespace

const QList<PageEntry> &windowPages()
{
    static const QList<PageEntry> table{
        {CommandId::Sandboxes, "sandboxes", Tr::tr("Sandboxes"), createSandboxesPage},
        {CommandId::Decisions, "decisions", Tr::tr("Decisions"),
         [](const PageContext &) -> WindowPage * { return new DecisionsPage; }},
        {CommandId::Rules, "rules", Tr::tr("Rules"),
         [](const PageContext &context) -> WindowPage * { return new RulesPage(context.project); }},
        {CommandId::Extensions, "extensions", Tr::tr("Extensions"),
         [](const PageContext &context) -> WindowPage * { return new ExtensionsPage(context.project); }},
        {CommandId::Settings, "settings", Tr::tr("Settings"), createSettingsPage},
    };
    return table;
}

const PageEntry *windowPage(CommandId command)
{
    const auto found = std::ranges::find(windowPages(), command, &PageEntry::command);
    return found == windowPages().end() ? nullptr : &*found;
}

} // namespace gatehouse
