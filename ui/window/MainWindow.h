#pragma once

#include "models/Event.h"
#include "models/Mode.h"
#include "models/ThreadInfo.h"
#include "services/agent/RunOptions.h"
#include "ui/composer/Commands.h"
#include "ui/sandbox/SandboxHub.h"
#include "ui/window/Attention.h"
#include "ui/window/Preferences.h"
#include "ui/window/Project.h"
#include "ui/window/QuitGuard.h"
#include "ui/window/ThreadView.h"

#include <QDeadlineTimer>
#include <QFuture>
#include <QMap>
#include <QWidget>

class QStackedWidget;

namespace gatehouse {

class CommandRunner;
class GoalDock;
class Header;
class Notices;
class ProjectChooser;
class SetupPage;
class Sidebar;
class ThreadStack;
class WindowPage;
struct LaunchRequest;
struct PageEntry;
struct WindowMemory;

/// The application's window. Until it is given a project or a thread, it offers the recent projects.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(const RunOptions &options = {});
    /// Ends all work, and keeps the drafts and the window's place for the next run.
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Shows the window once its theme and size have been read, or sooner if the disk is slow.
    void showWhenReady();

    /// Starts a new thread in a folder whose links are resolved.
    void openProject(const QString &folder);
    /// Likewise for any path, which may turn out to be no folder.
    void tryProject(const QString &path);
    void openThread(const ThreadInfo &thread);
    /// Carries out what a launcher asked for, and comes to the front.
    void takeLaunch(const LaunchRequest &request);
    void runCommand(CommandId command);
    /// Leaves any other page for the thread in front.
    void showThreads();
    void openSetup();
    /// Shows one of windowPages() in place of the threads, building it the first time.
    WindowPage &openPage(const PageEntry &entry);
    /// A new thread, in the sandbox's own project.
    void startThreadIn(const SandboxRecord &record);
    /// Goes back to the conversation if that view is already on show.
    void toggleView(ThreadView view);
    void toggleSidebar();
    void toggleGoalPanel();

    /// Takes what adoptLoginPath() gives, and shows a notice if that fails.
    void awaitLoginPath(const QFuture<Result<>> &adopting);
    /// For `--startup-cmd`, which may be empty. `then` is called, with the same thread in front, once it has ended.
    void startUp(const QString &command, const std::function<void()> &then);
    /// For `-y` and `--yolo`, in the thread in front. `then` is called once the user has agreed or declined.
    void startIn(Mode mode, std::function<void()> then);
    /// For `--sandbox`, likewise. `then` is called once the thread is in it, and `otherwise` if that falls through.
    void provideSandbox(const SandboxRequest &request, std::function<void()> then, std::function<void()> otherwise);
    /// Puts text into the composer of the thread in front.
    void keepAsDraft(const QString &text);
    /// Sends a message in the thread in front.
    void send(const UserMessage &message);
    /// Has criteria drafted for it in the thread in front.
    void startGoal(const QString &objective);
    void showError(const Error &error);
    void showNote(const QString &text);
    /// On the screen: where the menu opens.
    [[nodiscard]] QPoint menuCorner() const;
    /// As `provider:model`: what the thread in front would use next. Empty if there is none.
    [[nodiscard]] QString currentModel() const;

protected:
    bool focusNextPrevChild(bool next) override;
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    static constexpr int LongestWaitToShowMs = 200;

    void layOut();
    void connectParts();
    void recall(const WindowMemory &memory);
    void remember();
    void finishLoadingStep();
    void offerSetupOnce();
    void adoptModel(const QString &spec, bool keyWentToFile);
    void comeForward();
    void openLatestProject();
    void closeSetup();
    void connectSandboxes();
    [[nodiscard]] bool showsThreads() const;
    void arrangeSides();
    void refresh();
    void showTitle();
    void followSight();

    Project m_project;
    Preferences m_preferences;
    SandboxHub m_sandboxes;
    Attention m_attention{*this, m_preferences};
    Sidebar *m_sidebar;
    Header *m_header;
    Notices *m_notices;
    QStackedWidget *m_pages;
    ProjectChooser *m_chooser;
    ThreadStack *m_threads;
    GoalDock *m_goalDock;
    CommandRunner *m_commands;
    QuitGuard m_quitGuard;
    SetupPage *m_setup = nullptr;
    QMap<CommandId, WindowPage *> m_builtPages;
    const PageEntry *m_openPage = nullptr;

    QDeadlineTimer m_escapeHeld;
    bool m_configRead = false;
    bool m_memoryRead = false;
    bool m_showPending = false;
    bool m_setupOffered = false;
    bool m_sidebarHidden = false;
};

} // namespace gatehouse
