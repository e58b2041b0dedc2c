#include "ui/window/Pages.h"

#include "models/Tr.h"
#include "ui/rules/DecisionsPage.h"
#include "ui/rules/RulesPage.h"
#include "ui/sandbox/SandboxesPage.h"
#include "ui/window/MainWindow.h"

namespace gatehouse {
namespace {

WindowPage *createSandboxesPage(const PageContext &context)
{
    auto *page = new SandboxesPage(context.sandboxes, context.project);
    QObject::connect(page, &SandboxesPage::threadRequested, &context.window, &MainWindow::startThreadIn);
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
    };
    return table;
}

const PageEntry *windowPage(CommandId command)
{
    const auto found = std::ranges::find(windowPages(), command, &PageEntry::command);
    return found == windowPages().end() ? nullptr : &*found;
}

} // namespace gatehouse
