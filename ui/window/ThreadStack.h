#pragma once

#include "models/ThreadInfo.h"
#include "models/sandbox/SandboxRecord.h"
#include "services/agent/RunOptions.h"
#include "services/agent/ThreadController.h"
#include "ui/composer/Commands.h"
#include "ui/window/WindowMemory.h"

#include <QStackedWidget>

namespace gatehouse {

class Project;
class SandboxHub;
class ThreadPage;

/// The open threads of every project, one of them in front. Those at work stay open; of the idle ones, only the last
/// few do, and the others leave just their draft behind.
class ThreadStack : public QStackedWidget {
    Q_OBJECT

public:
    ThreadStack(Project &project, SandboxHub &sandboxes, RunOptions options);

    /// Null until a thread is opened.
    [[nodiscard]] ThreadPage *front() const { return m_pages.value(0); }
    [[nodiscard]] int countIn(ThreadState state) const;
    [[nodiscard]] bool hasBackgroundCommands() const;
    [[nodiscard]] bool hasStartupCommand() const;
    [[nodiscard]] bool hasUndecidedEdits() const;

    void open(const ThreadInfo &thread);
    /// Goes back to the folder's blank thread if there is one, since that may hold a draft.
    void openBlank(const QString &folder);
    void rename(const QString &id, const QString &title);
    /// Stops the thread first if it is at work.
    void remove(const QString &id);

    /// For the thread in front and for new ones.
    void useModel(const QString &spec);

    /// Takes the drafts of an earlier run.
    void adoptDrafts(const Drafts &drafts);
    /// Those of the threads that this window has opened; empty where there is none now.
    [[nodiscard]] Drafts drafts() const;

signals:
    /// Another thread is in front, or the title or model of that one has changed.
    void frontChanged();
    void opened(gatehouse::ThreadController &controller);
    void graderPickerRequested();
    void forked(const gatehouse::ThreadInfo &fork, const QString &draft);
    void threadRequested(const gatehouse::SandboxRecord &record);
    void commandRequested(gatehouse::CommandId command, const QString &argument);

private:
    [[nodiscard]] ThreadPage *pageOf(const QString &id) const;
    ThreadPage *createPage(const ThreadInfo &thread);
    void restoreDraft(ThreadPage &page);
    void bringToFront(ThreadPage *page);
    void follow(ThreadPage &page);
    void evictIdlePages();
    void closePage(ThreadPage *page);
    void finishRemoving(const QString &id);

    Project &m_project;
    SandboxHub &m_sandboxes;
    RunOptions m_options;
    QList<ThreadPage *> m_pages; ///< Most recently in front first.
    Drafts m_earlierDrafts;
    Drafts m_closedDrafts;
};

} // namespace gatehouse
