#include "ui/window/CommandRunner.h"

#include "ui/goal/GoalSession.h"
#include "ui/history/HistoryActions.h"
#include "ui/modes/ModeSwitcher.h"
#include "ui/setup/ModelPicker.h"
#include "ui/widgets/Picker.h"
#include "ui/widgets/Prompts.h"
#include "ui/window/HelpDialog.h"
#include "ui/window/MainWindow.h"
#include "ui/window/Pages.h"
#include "ui/window/Preferences.h"
#include "ui/window/Project.h"
#include "ui/window/ThreadPage.h"
#include "ui/window/ThreadStack.h"

#include <QAction>
#include <QFileDialog>

namespace gatehouse {

namespace {

constexpr qsizetype ThreadsBeforeCommands = 5;

QList<Choice> threadChoices(const ThreadListModel &threads)
{
    QList<Choice> choices;
    for (const ThreadListModel::Row &row : threads.rows()) {
        if (row.heading.isEmpty())
            choices.append(
                {row.thread.id, displayTitle(row.thread), {}, describeStatus(row), QStringLiteral("message")});
    }
    return choices;
}

QList<Choice> commandChoices()
{
    QList<Choice> choices;
    for (const WindowCommand &command : windowCommands()) {
        const QString name = u'/' + command.names.first();
        if (command.id != CommandId::Search)
            choices.append({name, command.title, name, command.keyHint(), command.icon});
    }
    return choices;
}

} // namespace

CommandRunner::CommandRunner(MainWindow &window, Project &project, Preferences &preferences, ThreadStack &threads)
    : QObject(&window), m_window(window), m_project(project), m_preferences(preferences), m_threads(threads)
{
    bindKeys();
    connect(&threads, &ThreadStack::graderPickerRequested, this, &CommandRunner::pickGraderModel);
}

void CommandRunner::bindKeys()
{
    for (const WindowCommand &command : windowCommands()) {
        if (!command.keys.isEmpty())
            m_window.addAction(command.title, command.keys, this, [this, id = command.id] { run(id, {}); })
                ->setAutoRepeat(false);
    }
}

void CommandRunner::run(CommandId id, const QString &argument)
{
    if (id == CommandId::OpenFolder)
        browse();
    else if (id == CommandId::Help)
        (new HelpDialog(&m_window))->open();
    else if (id == CommandId::Quit)
        m_window.close();
    else if (id == CommandId::Theme && argument.isEmpty())
        pickTheme();
    else if (id == CommandId::Theme)
        m_preferences.chooseTheme(argument.toLower());
    else if (m_threads.front() != nullptr)
        runOnThread(id, argument);
}

void CommandRunner::runOnThread(CommandId id, const QString &argument)
{
    ThreadPage &page = *m_threads.front();
    if ((id == CommandId::Rename || id == CommandId::Delete) && !page.info().stored) {
        page.showError({Error::Invalid, tr("This thread starts with its first message. Send one first.")});
        return;
    }
    switch (id) {
    case CommandId::NewThread:
        m_window.openProject(m_project.folder());
        break;
    case CommandId::Search:
        search();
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
        chooseModel(argument);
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
        if (argument.isEmpty())
            askToRename(page.info());
        else
            m_threads.rename(page.info().id, argument.simplified());
        break;
    case CommandId::Delete:
        askToDelete(page.info());
        break;
    case CommandId::Sidebar:
        m_window.toggleSidebar();
        break;
    default:
        if (const PageEntry *entry = windowPage(id))
            m_window.openPage(*entry);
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

void CommandRunner::search()
{
    const auto source = [threads = threadChoices(m_project.threads()),
                         commands = commandChoices()](const QString &query) {
        if (query.isEmpty())
            return threads.mid(0, ThreadsBeforeCommands) + commands;
        return matchingChoices(query, query.startsWith(u'/') ? commands : threads + commands);
    };
    const auto *picker =
        new Picker(QStringLiteral("searchPicker"), windowCommand(CommandId::Search).title, source, m_window);
    connect(picker, &Picker::chosen, this, [this](const QString &id) {
        if (const QModelIndex row = m_project.threads().indexOf(id); row.isValid())
            m_window.openThread(m_project.threads().rows().value(row.row()).thread);
        else if (const Result<CommandId> command = resolveCommand({.name = id.sliced(1)}))
            run(*command, {});
    });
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
    const auto *picker = new ModelPicker(m_preferences.config(), m_window.currentModel(), m_window);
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
