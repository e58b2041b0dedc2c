#include "ui/window/CommandRunner.h"

#include "services/reports/ThreadExport.h"
#include "services/workspace/UserEditor.h"
#include "ui/context/BackgroundDialog.h"
#include "ui/context/ContextDialog.h"
#include "ui/cost/CostDialog.h"
#include "ui/extensions/ExtensionsPage.h"
#include "ui/goal/GoalSession.h"
#include "ui/history/HistoryActions.h"
#include "ui/modes/ModeSwitcher.h"
#include "ui/setup/EffortPicker.h"
#include "ui/setup/ModelPicker.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Picker.h"
#include "ui/widgets/Prompts.h"
#include "ui/window/AgentCommands.h"
#include "ui/window/HelpDialog.h"
#include "ui/window/MainWindow.h"
#include "ui/window/Pages.h"
#include "ui/window/Preferences.h"
#include "ui/window/Project.h"
#include "ui/window/ThreadPage.h"
#include "ui/window/ThreadStack.h"
#include "ui/window/WindowMenu.h"

#include <QAction>
#include <QDir>
#include <QFileDialog>
#include <QRegularExpression>

namespace gatehouse {

namespace {

void runContextCommand(CommandId id, const QString &argument, ThreadPage &page)
{
    if (id == CommandId::Compact)
        page.controller().compact(argument);
    else if (id == CommandId::Context)
        (new ContextDialog(page.controller(), page))->open();
    else if (id == CommandId::Background)
        (new BackgroundDialog(page.controller().background(), 0, page))->open();
}

} // namespace

CommandRunner::CommandRunner(MainWindow &window, Project &project, Preferences &preferences, ThreadStack &threads)
    : QObject(&window), m_window(window), m_project(project), m_preferences(preferences), m_threads(threads)
{
    bindWindowKeys(window, [this](CommandId id) { run(id, {}); });
    connect(&threads, &ThreadStack::graderPickerRequested, this, &CommandRunner::pickGraderModel);
    const auto passOnGrader = [this] {
        if (ThreadPage *page = m_threads.front())
            page->goal().setUsualGrader({m_preferences.config().graderModel, m_preferences.config().maxIterations});
    };
    connect(&threads, &ThreadStack::frontChanged, this, passOnGrader);
    connect(&preferences, &Preferences::loaded, this, passOnGrader);
}

void CommandRunner::run(CommandId id, const QString &argument)
{
    if (!runOnWindow(id, argument) && m_threads.front() != nullptr)
        runOnThread(id, argument);
}

bool CommandRunner::runOnWindow(CommandId id, const QString &argument)
{
    if (id == CommandId::OpenFolder)
        browse();
    else if (id == CommandId::Menu)
        popUpWindowMenu(m_window, m_window.menuCorner(), [this](CommandId chosen) { run(chosen, {}); });
    else if (id == CommandId::Help)
        (new HelpDialog(&m_window))->open();
    else if (id == CommandId::Quit)
        m_window.close();
    else if (id == CommandId::ZoomIn || id == CommandId::ZoomOut)
        m_preferences.stepZoom(id == CommandId::ZoomIn ? 1 : -1);
    else if (id == CommandId::ZoomReset)
        m_preferences.stepZoom(0);
    else if (id == CommandId::Theme && argument.isEmpty())
        pickTheme();
    else if (id == CommandId::Theme)
        m_preferences.chooseTheme(argument.toLower());
    else if (id == CommandId::Search && m_threads.front() != nullptr)
        search(SearchPicker::Scope::Everything);
    else if (ExtensionsPage::hasTabFor(id) && m_threads.front() != nullptr)
        qobject_cast<ExtensionsPage *>(&m_window.openPage(*windowPage(CommandId::Extensions)))->showTab(id);
    else if (const PageEntry *entry = windowPage(id); entry != nullptr && m_threads.front() != nullptr)
        m_window.openPage(*entry);
    else
        return false;
    return true;
}

void CommandRunner::runOnThread(CommandId id, const QString &argument)
{
    ThreadPage &page = *m_threads.front();
    if ((id == CommandId::Rename || id == CommandId::Delete || id == CommandId::Export || id == CommandId::Compact) &&
        !page.info().stored) {
        page.showError({Error::Invalid, tr("This thread starts with its first message. Send one first.")});
        return;
    }
    switch (id) {
    case CommandId::NewThread:
        m_window.openProject(m_project.folder());
        break;
    case CommandId::Find:
        m_window.showThreads();
        page.find(argument);
        break;
    case CommandId::OpenFile:
        openFile(argument);
        break;
    case CommandId::Export:
        exportThread(page.info());
        break;
    case CommandId::Review:
        page.openReview();
        break;
    case CommandId::ToggleMode:
        page.modes().toggle();
        break;
    case CommandId::ManualMode:
        page.modes().request(Mode::Manual);
        break;
    case CommandId::AutoMode:
        page.modes().runAutoCommand(argument);
        break;
    case CommandId::Goal:
    case CommandId::Rubric:
        page.runGoalCommand(id, argument);
        break;
    case CommandId::GoalPanel:
        m_window.toggleGoalPanel();
        break;
    case CommandId::Model:
    case CommandId::Effort:
    case CommandId::Cost:
        runModelCommand(id, argument);
        break;
    case CommandId::Remember:
    case CommandId::Skill:
    case CommandId::Agents:
        runAgentCommand(id, argument, page, m_window);
        break;
    case CommandId::Setup:
        m_window.openSetup();
        break;
    case CommandId::Files:
        m_window.toggleView(ThreadView::Files);
        break;
    case CommandId::Changes:
        m_window.toggleView(ThreadView::Changes);
        break;
    case CommandId::Rewind:
        page.history().pickRewind();
        break;
    case CommandId::Fork:
        page.history().fork(0, {});
        break;
    case CommandId::Rename:
        argument.isEmpty() ? askToRename(page.info()) : m_threads.rename(page.info().id, argument.simplified());
        break;
    case CommandId::Delete:
        askToDelete(page.info());
        break;
    case CommandId::Sidebar:
        m_window.toggleSidebar();
        break;
    default:
        runContextCommand(id, argument, page);
        break;
    }
}

void CommandRunner::askToRename(const ThreadInfo &thread)
{
    askForLine(m_window, {tr("Rename this thread"), thread.title, tr("Rename")},
               [this, id = thread.id](const QString &title) { m_threads.rename(id, title); });
}

void CommandRunner::askToDelete(const ThreadInfo &thread)
{
    const QString body = tr("“%1” will be stopped if it is running, and its conversation deleted for good. The changes "
                            "that it made to your files stay.")
                             .arg(displayTitle(thread));
    askToConfirm(m_window, {tr("Delete this thread?"), body, tr("Delete")},
                 [this, id = thread.id] { m_threads.remove(id); });
}

void CommandRunner::search(SearchPicker::Scope scope)
{
    const auto *picker = new SearchPicker(m_project, scope, m_window);
    connect(picker, &SearchPicker::commandChosen, this, &CommandRunner::run);
    connect(picker, &SearchPicker::threadChosen, this, [this](const ThreadInfo &thread, const QString &words) {
        m_window.openThread(thread);
        if (!words.isEmpty())
            m_threads.front()->find(words);
    });
}

void CommandRunner::openFile(const QString &path)
{
    ThreadPage *page = m_threads.front();
    const QString editor = m_preferences.config().editor;
    if (path.isEmpty()) {
        search(SearchPicker::Scope::Files);
    } else if (editor.isEmpty() || page->info().sandbox.isSet()) {
        // A path in a sandbox must not open the same path on this computer.
        m_window.showThreads();
        page->showFile(path);
    } else {
        const QString absolute = QDir::cleanPath(QDir(page->info().folder).filePath(path));
        whenReady(inBackground([editor, absolute] { return openInEditor(editor, absolute); }), page,
                  [page](const Result<> &opened) {
                      if (!opened)
                          page->showError(opened.error());
                  });
    }
}

void CommandRunner::exportThread(const ThreadInfo &thread)
{
    static const QRegularExpression Unfit(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype LongestName = 60;
    const QString name = displayTitle(thread).replace(Unfit, " ").left(LongestName).trimmed().replace(u' ', u'-');
    const auto save = [this, id = thread.id](const QString &path) {
        whenReady(inBackground([id, path] { return exportThreadTo(id, path); }), this,
                  [this, path](const Result<> &saved) {
                      if (saved)
                          m_window.showNote(tr("Saved as %1").arg(abbreviatedPath(path)));
                      else
                          m_window.showError(saved.error());
                  });
    };
    controls::pickNewFile(m_window, windowCommand(CommandId::Export).title, (name.isEmpty() ? thread.id : name) + ".md",
                          save);
}

void CommandRunner::browse()
{
    auto *dialog = new QFileDialog(&m_window, windowCommand(CommandId::OpenFolder).title,
                                   m_project.folder().isEmpty() ? QDir::homePath() : m_project.folder());
    dialog->setObjectName(QStringLiteral("folderDialog"));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, &m_window, &MainWindow::tryProject);
    dialog->open();
}

void CommandRunner::runModelCommand(CommandId id, const QString &argument)
{
    if (id == CommandId::Effort)
        runEffortCommand(*m_threads.front(), argument, m_preferences.config());
    else if (id == CommandId::Cost)
        runCostCommand(*m_threads.front(), argument);
    else
        chooseModel(argument);
}

void CommandRunner::chooseModel(const QString &spec)
{
    if (spec.isEmpty()) {
        pickModel();
        return;
    }
    const Result<ModelSpec> parsed = parseModelSpec(spec, m_preferences.config());
    if (!parsed) {
        m_threads.front()->showError(parsed.error());
        return;
    }
    m_threads.useModel(parsed->toString());
    m_preferences.chooseDefaultModel(parsed->toString());
}

void CommandRunner::pickModel()
{
    auto *picker = new ModelPicker(m_preferences.config(), m_window.currentModel(), m_window);
    if (!m_window.currentModel().isEmpty())
        picker->offerEffort(m_threads.front()->controller().options().model.effort);
    connect(picker, &ModelPicker::effortRequested, this, [this] { run(CommandId::Effort, {}); });
    connect(picker, &ModelPicker::chosen, this, &CommandRunner::chooseModel);
    connect(picker, &ModelPicker::setupRequested, &m_window, &MainWindow::openSetup);
}

void CommandRunner::pickGraderModel()
{
    ThreadPage *page = m_threads.front();
    const auto *picker = new ModelPicker(m_preferences.config(), page->goal().grader().model, m_window);
    connect(picker, &ModelPicker::chosen, page,
            [page](const QString &spec) { page->runGoalCommand(CommandId::Rubric, "model " + spec); });
    connect(picker, &ModelPicker::setupRequested, &m_window, &MainWindow::openSetup);
}

void CommandRunner::pickTheme()
{
    QList<Choice> choices;
    for (const ThemeOption &option : themeOptions()) {
        const bool inUse = option.preference == ThemeManager::instance().preference();
        choices.append({.id = option.name, .title = option.label, .hint = inUse ? tr("In use") : QString()});
    }
    const auto *picker = new Picker(
        QStringLiteral("themePicker"), windowCommand(CommandId::Theme).title,
        [choices](const QString &query) { return matchingChoices(query, choices); }, m_window);
    connect(picker, &Picker::chosen, &m_preferences, &Preferences::chooseTheme);
}

} // namespace gatehouse
