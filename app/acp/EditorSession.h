#pragma once

#include "app/acp/EditorLink.h"
#include "app/acp/PermissionRound.h"
#include "app/acp/SessionFeed.h"
#include "services/agent/ThreadController.h"

namespace gatehouse {

/// One thread as an ACP session. It is in Manual, whatever mode the window left it in.
class EditorSession : public QObject {
public:
    EditorSession(const ThreadInfo &thread, const RunOptions &options, const ThreadStore &store, EditorLink &link);
    /// Ends the work, and answers its prompt.
    ~EditorSession() override;
    Q_DISABLE_COPY_MOVE(EditorSession)

    void replay(const QList<Event> &events);
    /// Responds when the turn ends, or when the agent asks a question that the next prompt is to answer.
    void prompt(const Json &blocks, const EditorLink::Respond &respond);
    void cancel();
    bool isBusy() const { return m_respond != nullptr; }

    Result<> chooseModel(const QString &spec);
    Json configOptions() const;

private:
    void onEvent(const Event &event);
    void onQuestion();
    void showForm(const FormRequest &form);
    void askNext(quint64 questionId);
    void onPermission(quint64 questionId, const QString &ownCard, const Json &result);
    void finishPrompt();
    Result<Json> promptResult();
    void sendUpdate(const Json &update);

    EditorLink &m_link;
    SessionFeed m_feed;
    QString m_title;
    std::optional<PermissionRound> m_round;

    // About the prompt that is running.
    EditorLink::Respond m_respond;
    TurnEnded m_ending;
    std::optional<Error> m_fault;
    bool m_cancelled = false;

    ThreadController m_controller;
};

} // namespace gatehouse
