#include "app/acp/EditorSession.h"

#include "app/acp/ModelOption.h"
#include "app/acp/PromptBlocks.h"
#include "models/Tr.h"
#include "services/agent/Mentions.h"
#include "services/text/Invisible.h"

#include <QPointer>

namespace gatehouse {
namespace {

Json stoppedBecause(const char *reason)
{
    return {{"stopReason", reason}};
}

} // namespace

EditorSession::EditorSession(const ThreadInfo &thread, const RunOptions &options, const ThreadStore &store,
                             EditorLink &link)
    : m_link(link),
      m_feed(thread, store, std::bind_front(&EditorSession::sendUpdate, this)),
      m_controller(thread, options)
{
    connect(&m_controller, &ThreadController::eventAppended, this, &EditorSession::onEvent);
    connect(&m_controller, &ThreadController::progressed, this, [this](const Progress &step) { m_feed.show(step); });
    connect(&m_controller, &ThreadController::failed, this, [this](const Error &error) { m_fault = error; });
    connect(&m_controller, &ThreadController::questionChanged, this, &EditorSession::onQuestion);
    connect(&m_controller, &ThreadController::stateChanged, this, [this](ThreadState state) {
        if (state == ThreadState::Idle)
            finishPrompt();
    });
}

// NOLINTNEXTLINE(bugprone-exception-escape): the JSON that it indexes is always an object
EditorSession::~EditorSession()
{
    m_controller.disconnect(this);
    m_cancelled = true;
    finishPrompt();
}

void EditorSession::replay(const QList<Event> &events)
{
    for (const Event &event : events)
        m_feed.replay(event);
    m_feed.closeAllCalls();
}

void EditorSession::prompt(const Json &blocks, const EditorLink::Respond &respond)
{
    if (isBusy()) {
        respond(failure(Error::Conflict, Tr::tr("This session is still working. Cancel its prompt first.")));
        return;
    }
    Result<UserMessage> message = messageFromBlocks(blocks, m_controller.info().folder);
    if (!message) {
        respond(failure(message.error()));
        return;
    }
    if (const QStringList dropped = dropAttachmentsPastLimit(*message, m_controller.info().folder);
        !dropped.isEmpty()) {
        m_feed.remark(Tr::tr("A message takes at most %1 attachments. Left out: %2")
                          .arg(QString::number(MostAttachments), firstFew(dropped)));
    }
    m_respond = respond;
    m_ending = {};
    m_fault.reset();
    m_cancelled = false;
    m_controller.sendMessage(*message);

    const Question open = m_controller.question().value_or(Question());
    if (const auto *form = std::get_if<FormRequest>(&open.request)) {
        const QList<QStringList> values(form->fields.size(), QStringList{"(in the user's next message)"});
        m_controller.answer(open.id, FormAnswer{values});
    }
}

void EditorSession::cancel()
{
    if (!isBusy())
        return;
    m_cancelled = true;
    m_controller.stop();
}

Result<> EditorSession::chooseModel(const QString &spec)
{
    return checkedModel(spec).map([this](const QString &checked) { m_controller.setModel(checked); });
}

Json EditorSession::configOptions() const
{
    const QString &chosen = m_controller.options().model.spec;
    return modelOptions(chosen.isEmpty() ? m_controller.info().model : chosen);
}

void EditorSession::onEvent(const Event &event)
{
    m_feed.show(event);
    if (const auto *end = event.as<TurnEnded>())
        m_ending = *end;
    if (const QString &title = m_controller.info().title; std::exchange(m_title, title) != title)
        sendUpdate({{"sessionUpdate", "session_info_update"}, {"title", title}});
}

void EditorSession::onQuestion()
{
    m_round.reset();
    const std::optional<Question> question = m_controller.question();
    // One that was on its way when the turn was stopped is withdrawn next.
    if (!question || m_cancelled || m_fault)
        return;
    if (const auto *review = std::get_if<ReviewRequest>(&question->request)) {
        m_round.emplace(*review);
        askNext(question->id);
    } else {
        showForm(std::get<FormRequest>(question->request));
    }
}

/// The user answers as they would answer anything else that the agent says.
void EditorSession::showForm(const FormRequest &form)
{
    QString text;
    for (const FormField &field : form.fields) {
        text += "\n\n" + field.question;
        for (const QString &choice : field.choices)
            text += "\n- " + choice;
    }
    m_feed.show(Progress(TextDelta{text}));
    m_feed.closeCall(form.callId, true);
    if (isBusy())
        std::exchange(m_respond, nullptr)(stoppedBecause("end_turn"));
}

void EditorSession::askNext(quint64 questionId)
{
    if (!m_round)
        return;
    if (m_round->isComplete()) {
        m_controller.answer(questionId, m_round->answer());
        return;
    }
    // An attachment's or a check's action belongs to no call, and so needs a card for as long as it is in question.
    const QString callId = m_round->item().callId;
    const bool isOwnCard = !m_feed.isOpen(callId);
    if (isOwnCard)
        m_feed.openCall(callId, m_round->toolCall());
    const Json params{
        {"sessionId", m_controller.info().id}, {"toolCall", m_round->toolCall()}, {"options", m_round->options()}};
    m_link.request(
        "session/request_permission", params,
        [session = QPointer(this), questionId, ownCard = isOwnCard ? callId : QString()](const Json &result) {
            if (session != nullptr)
                session->onPermission(questionId, ownCard, result);
        });
}

void EditorSession::onPermission(quint64 questionId, const QString &ownCard, const Json &result)
{
    if (!m_round || m_controller.question().value_or(Question()).id != questionId)
        return;
    const Result<bool> approved = m_round->take(result);
    m_feed.closeCall(ownCard, approved == true);
    if (approved) {
        askNext(questionId);
    } else if (approved.error().kind == Error::Cancelled) {
        cancel();
    } else {
        m_fault = approved.error();
        m_controller.stop();
    }
}

void EditorSession::finishPrompt()
{
    if (!isBusy())
        return;
    m_feed.closeAllCalls();
    const Result<Json> result = promptResult();
    std::exchange(m_respond, nullptr)(result);
}

Result<Json> EditorSession::promptResult()
{
    using Reason = TurnEnded::Reason;
    if (m_cancelled)
        return stoppedBecause("cancelled");
    if (m_fault || m_ending.reason == Reason::Failed) // whatever its kind, it is not the request that was wrong
        return failure(Error::Io, m_fault.value_or(m_ending.error.value_or(Error())).message);
    if (m_ending.error)
        m_feed.remark(m_ending.error->message);
    return stoppedBecause(m_ending.reason == Reason::StepLimit ? "max_turn_requests" : "end_turn");
}

void EditorSession::sendUpdate(const Json &update)
{
    m_link.notify("session/update", {{"sessionId", m_controller.info().id}, {"update", update}});
}

} // namespace gatehouse
