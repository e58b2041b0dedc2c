#pragma once

#include "models/ThreadInfo.h"
#include "ui/composer/Commands.h"
#include "ui/window/SearchPicker.h"

#include <QObject>

namespace gatehouse {

class MainWindow;
class Preferences;
class Project;
class ThreadStack;

/// Carries out the window's commands, wherever they came from, and asks for whatever they still need.
class CommandRunner : public QObject {
    Q_OBJECT

public:
    CommandRunner(MainWindow &window, Project &project, Preferences &preferences, ThreadStack &threads);

    void run(CommandId id, const QString &argument);
    void askToRename(const ThreadInfo &thread);
    void askToDelete(const ThreadInfo &thread);

private:
    /// False if the command needs a thread.
    bool runOnWindow(CommandId id, const QString &argument);
    void runOnThread(CommandId id, const QString &argument);
    void search(SearchPicker::Scope scope);
    void openFile(const QString &path);
    void exportThread(const ThreadInfo &thread);
    void browse();
    void runModelCommand(CommandId id, const QString &argument);
    void chooseModel(const QString &spec);
    void pickModel();
    void pickGraderModel();
    void pickTheme();

    MainWindow &m_window;
    Project &m_project;
    Preferences &m_preferences;
    ThreadStack &m_threads;
};

} // namespace gatehouse
