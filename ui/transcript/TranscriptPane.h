#pragma once

#include "models/ThreadInfo.h"
#include "models/transcript/TranscriptModel.h"
#include "ui/transcript/PacedFeed.h"
#include "ui/widgets/Panel.h"

namespace gatehouse {

class Button;
class Label;
class ThreadController;

namespace transcript {
class ActivityLine;
class Finder;
class TodoList;
class TranscriptView;
} // namespace transcript

/// Everything of one thread between the header and the composer. Make it before ThreadController::open().
class TranscriptPane : public Panel {
    Q_OBJECT

public:
    explicit TranscriptPane(ThreadController &controller, QWidget *parent = nullptr);
    ~TranscriptPane() override;
    Q_DISABLE_COPY_MOVE(TranscriptPane)

    /// The loaded part of the conversation as it reads on screen, each entry on a new line.
    QString plainText() const;
    void find(const QString &words);

signals:
    void reviewRequested();
    /// To just before that event. `message` is the user's there, if it is one.
    void rewindRequested(qint64 sequence, const QString &message);
    void forkRequested(qint64 sequence, const QString &message);
    /// Absolute, or relative to the working folder.
    void fileRequested(const QString &path);
    void allowingRequested(const gatehouse::HostRefused &refused);
    void overrulingRequested(const gatehouse::Overruled &denied);
    void actionRequested(const gatehouse::Digest &digest);
    void modelSetupRequested();

private:
    enum class History { Loading, Ready, LoadingEarlier, Failed };

    QLayout *createTodoRow();
    void createFooter();
    void connectController();
    void onStateChanged(ThreadState state);
    void loadEarlierIfNeeded();
    void dropOldestIfUnread();
    void setHistory(History history);
    void showPlaceholder();
    void showEnding();
    void showQuestion();
    void chainFocus();

    ThreadController &m_controller;
    TranscriptModel m_model;
    transcript::PacedFeed m_feed{m_model, this};
    History m_history;
    ThreadState m_state = ThreadState::Idle;
    quint64 m_questionId = 0;

    transcript::TranscriptView *m_view;
    transcript::Finder *m_finder;
    transcript::TodoList *m_todos;
    Label *m_placeholder;
    transcript::ActivityLine *m_activity = nullptr;
    QWidget *m_endingButtons = nullptr;
    Button *m_retry = nullptr;
    Button *m_chooseModel = nullptr;
    QWidget *m_question = nullptr;
};

} // namespace gatehouse
