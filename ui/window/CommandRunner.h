#pragma once

#include "models/ThreadInfo.h"
#include "ui/composer/Commands.h"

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
    void bindKeys();
    void runOnThread(CommandId id, const QString &argument);
    void search();
    void browse();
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
