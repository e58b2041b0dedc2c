#pragma once

#include <QWidget>

namespace gatehouse {

class Banner;
class Preferences;
class Project;
struct Error;
struct RunOptions;

/// What is wrong with the window as a whole: its configuration, its store, or the last thing that was tried.
class Notices : public QWidget {
    Q_OBJECT

public:
    Notices(Project &project, Preferences &preferences, const RunOptions &options);

    void showError(const Error &error);
    void showWarning(const QString &text);
    void showNote(const QString &text);
    /// Takes away what those three put up.
    void clear();

private:
    void followConfig(Preferences &preferences);
    void followStore(Project &project);

    Banner *m_config;
    Banner *m_store;
    Banner *m_latest;
    // Both are read again and again, and a message that was dismissed stays away until it changes.
    QString m_configText;
    QString m_storeText;
};

} // namespace gatehouse
