#include "ui/window/ReviewPresenter.h"

#include "models/threads/ThreadListModel.h"
#include "services/agent/ThreadController.h"
#include "ui/composer/Composer.h"
#include "ui/review/ReviewDialog.h"
#include "ui/window/WindowMenu.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace gatehouse {

namespace {

constexpr int TypingPauseMs = 1500;
constexpr int EscapeGuardMs = 500;

bool isBusyElsewhere(const QWidget &page, const Composer &composer)
{
    const QWidget *focused = page.window()->focusWidget();
    const bool isField =
        qobject_cast<const QLineEdit *>(focused) != nullptr || qobject_cast<const QPlainTextEdit *>(focused) != nullptr;
    return QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr ||
           (isField && !composer.isAncestorOf(focused));
}

} // namespace

ReviewPresenter::ReviewPresenter(ThreadController &controller, Composer &composer, QWidget &page)
    : QObject(&page), m_controller(controller), m_composer(composer), m_page(page)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(TypingPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &ReviewPresenter::offer);
    connect(&composer, &Composer::typed, &m_pause, qOverload<>(&QTimer::start));
    connect(&controller, &ThreadController::questionChanged, this, &ReviewPresenter::followQuestion);
    connect(&controller, &ThreadController::stateChanged, this, [this](ThreadState state) {
        if (state == ThreadState::Idle)
            returnNotes();
    });
}

const ReviewRequest *ReviewPresenter::request() const
{
    const std::optional<Question> &question = m_controller.question();
    return question ? std::get_if<ReviewRequest>(&question->request) : nullptr;
}

void ReviewPresenter::open()
{
    const std::optional<Question> &question = m_controller.question();
    if (!question || request() == nullptr || m_answered)
        return;
    if (m_dialog == nullptr)
        createDialog(*request(), question->id);
    // Someone who is typing in another program keeps the keyboard.
    m_dialog->setAttribute(Qt::WA_ShowWithoutActivating, QApplication::activeWindow() == nullptr);
    m_dialog->open();
}

void ReviewPresenter::offer()
{
    if (request() == nullptr || m_dialog != nullptr || !m_page.isVisible() || m_page.window()->isMinimized())
        return;
    if (m_pause.isActive() || m_composer.isInUse())
        return;
    if (isBusyElsewhere(m_page, m_composer))
        m_pause.start();
    else
        open();
}

void ReviewPresenter::createDialog(const ReviewRequest &request, quint64 questionId)
{
    m_questionId = questionId;
    const ThreadInfo &thread = m_controller.info();
    // Memory stays on this computer, wherever the tools act.
    const bool isOnHost = request.folder == thread.folder && request.folder != thread.workingFolder();
    const QString place = thread.sandbox.isSet() && !isOnHost ? tr("in the sandbox %1").arg(thread.sandbox.name)
                                                              : tr("on this computer, with your permissions");
    m_dialog = new ReviewDialog(request, displayTitle(thread) + " · " + place, &m_page);
    m_dialog->setNotes(m_unsentNotes);
    m_dialog->carryOver(m_shapings);
    for (const ReviewItem &item : request.items) {
        m_unsentNotes.remove(item.callId);
        m_shapings.remove(item.callId);
    }
    bindZoomKeys(*m_dialog, [this](CommandId id) { emit commandRequested(id, {}); });
    connect(m_dialog, &QDialog::rejected, this, [this] { m_afterClosing.setRemainingTime(EscapeGuardMs); });
    connect(m_dialog, &ReviewDialog::answered, this, [this, questionId](const Answer &answer) {
        m_afterClosing.setRemainingTime(EscapeGuardMs);
        m_answered = true;
        if (std::holds_alternative<EncodingCorrection>(answer))
            m_unsentNotes.insert(m_dialog->notes());
        m_controller.answer(questionId, answer);
    });
}

void ReviewPresenter::followQuestion()
{
    const std::optional<Question> &question = m_controller.question();
    if (m_dialog != nullptr && (!question || question->id != m_questionId)) {
        if (!std::exchange(m_answered, false))
            m_unsentNotes.insert(m_dialog->notes());
        m_shapings.insert(m_dialog->shapings());
        if (m_dialog->isVisible())
            m_afterClosing.setRemainingTime(EscapeGuardMs);
        m_dialog->disconnect(this);
        m_dialog->hide();
        std::exchange(m_dialog, nullptr)->deleteLater();
    }
    if (m_controller.state() == ThreadState::Idle)
        returnNotes();
    offer();
}

QStringList ReviewPresenter::unsentNotes() const
{
    QMap<QString, QString> notes = m_unsentNotes;
    if (m_dialog != nullptr)
        notes.insert(m_dialog->notes());
    return notes.values();
}

bool ReviewPresenter::hasUndecidedEdits() const
{
    return m_dialog != nullptr && !m_answered && !m_dialog->shapings().isEmpty();
}

void ReviewPresenter::returnNotes()
{
    m_shapings.clear();
    QStringList notes = std::exchange(m_unsentNotes, {}).values();
    notes.removeAll(QString());
    m_composer.restore(notes);
}

} // namespace gatehouse
