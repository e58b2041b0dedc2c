#pragma once

#include "services/agent/ThreadController.h"
#include "ui/composer/Commands.h"
#include "ui/history/ChangesView.h"
#include "ui/window/ThreadView.h"

#include <QPointer>
#include <QWidget>

#include <memory>

class QStackedWidget;

namespace gatehouse {

class HistoryActions;
class Banner;
class Composer;
class GoalSession;
class ModeSwitcher;
class ReviewPresenter;
class SandboxHub;
class ThreadPlace;
class TranscriptPane;

/// One open thread: its controller, its transcript and its composer.
class ThreadPage : public QWidget {
    Q_OBJECT

public:
    ThreadPage(const ThreadInfo &thread, const RunOptions &options, SandboxHub &sandboxes);
    ~ThreadPage() override;
    Q_DISABLE_COPY_MOVE(ThreadPage)

    ThreadController &controller() { return *m_controller; }
    GoalSession &goal() { return *m_goal; }
    ModeSwitcher &modes() { return *m_modes; }
    ThreadPlace &place() { return *m_place; }
    Composer &composer() { return *m_composer; }
    [[nodiscard]] const ThreadInfo &info() const { return m_controller->info(); }
    [[nodiscard]] ThreadState state() const { return m_controller->state(); }
    /// Nothing has been sent in it yet.
    [[nodiscard]] bool isBlank() const { return !info().stored && state() == ThreadState::Idle; }
    /// The draft, after any messages and notes that still wait: all that closing the page would lose.
    [[nodiscard]] QString unsentText() const;
    /// See ReviewPresenter::hasUndecidedEdits().
    [[nodiscard]] bool hasUndecidedEdits() const;

    [[nodiscard]] ThreadView view() const { return m_view; }
    /// Falls back on the conversation if the files cannot be shown.
    void showView(ThreadView view);
    HistoryActions &history() { return *m_history; }

    void openReview();
    void find(const QString &words);
    /// In the Files view. The path may be relative to the working folder.
    void showFile(const QString &path);
    /// Carries out `/goal` or `/rubric`. If that is refused, the text goes back into the composer.
    void runGoalCommand(CommandId id, const QString &argument);
    /// Stops the run, unless the key was probably meant for a dialog that has just closed.
    void pressEscape();
    void showError(const Error &error);
    void showNote(const QString &text);

signals:
    void viewChanged();
    void commandRequested(gatehouse::CommandId command, const QString &argument);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *createGreeting();
    QWidget *createDraftCard();
    void connectGoal();
    void connectModes();
    void connectPlace();
    void connectHistory();
    [[nodiscard]] QWidget *widgetFor(ThreadView view);
    void showPastAction(const Digest &digest);
    void refresh();

    std::unique_ptr<ThreadController> m_controller;
    std::unique_ptr<GoalSession> m_goal;
    ModeSwitcher *m_modes;
    QStackedWidget *m_body;
    TranscriptPane *m_transcript;
    Banner *m_banner;
    Composer *m_composer;
    ReviewPresenter *m_reviews;
    QWidget *m_foot; ///< The composer, and all that stands above it.
    ThreadPlace *m_place;
    QPointer<QWidget> m_files;       ///< Built when first shown.
    QPointer<ChangesView> m_changes; ///< Likewise.
    HistoryActions *m_history;
    ThreadView m_view = ThreadView::Conversation;
};

} // namespace gatehouse
