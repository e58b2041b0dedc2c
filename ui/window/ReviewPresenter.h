#pragma once

#include "models/Question.h"
#include "models/review/Shaping.h"
#include "ui/composer/Commands.h"

#include <QDeadlineTimer>
#include <QMap>
#include <QObject>
#include <QTimer>

namespace gatehouse {

class Composer;
class ReviewDialog;
class ThreadController;

/// Decides when one thread's review dialog is on screen. It never opens under the fingers of someone who is typing.
class ReviewPresenter : public QObject {
    Q_OBJECT

public:
    ReviewPresenter(ThreadController &controller, Composer &composer, QWidget &page);

    /// Opens the waiting review, if there is one, because the user asked.
    void open();
    /// Opens it if the thread is in front, the user is not typing and it has not been put off.
    void offer();
    /// While this holds, an Esc is more likely meant for the dialog than for the run.
    [[nodiscard]] bool hasJustClosed() const { return !m_afterClosing.hasExpired(); }
    /// What has been typed for the agent in reviews, and has not reached it.
    [[nodiscard]] QStringList unsentNotes() const;
    /// Whether the user has edited a proposal in the waiting review, or dropped part of one.
    [[nodiscard]] bool hasUndecidedEdits() const;

signals:
    void commandRequested(gatehouse::CommandId command, const QString &argument);

private:
    [[nodiscard]] const ReviewRequest *request() const;
    void followQuestion();
    void createDialog(const ReviewRequest &request, quint64 questionId);
    void returnNotes();

    ThreadController &m_controller;
    Composer &m_composer;
    QWidget &m_page;
    ReviewDialog *m_dialog = nullptr;
    quint64 m_questionId = 0;
    bool m_answered = false;
    QMap<QString, QString> m_unsentNotes;
    QMap<QString, ShapedFile> m_shapings; ///< For calls that come back for review.
    QTimer m_pause;                       ///< Runs from each key until the user has stopped typing.
    QDeadlineTimer m_afterClosing;
};

} // namespace gatehouse
