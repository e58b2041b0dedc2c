#pragma once

#include "models/Event.h"
#include "models/Progress.h"
#include "models/ThreadInfo.h"
#include "services/base/Json.h"

#include <QHash>

namespace gatehouse {

class ThreadStore;

/// Tells an editor what happens in a thread, as ACP's session updates. Stored events read like live ones.
class SessionFeed {
public:
    using Send = std::function<void(const Json &update)>;

    SessionFeed(const ThreadInfo &thread, const ThreadStore &store, Send send);

    void show(const Event &event);
    void show(const Progress &progress);
    /// Also shows the user's own messages, which the editor knows only while it is live.
    void replay(const Event &event);

    /// Gatehouse's own words, set off from the agent's.
    void remark(const QString &text);
    bool isOpen(const QString &callId) const { return m_open.contains(callId); }
    void openCall(const QString &callId, Json card);
    void closeCall(const QString &callId, bool succeeded, Json card = Json::object());
    /// No call outlasts its turn.
    void closeAllCalls();

private:
    void on(const AssistantMessage &message, const Event &event);
    void on(const ActionProposed &proposed, const Event &event);
    void on(const ActionStarted &started, const Event &event);
    void on(const ToolFinished &finished, const Event &event);
    void on(const TodosUpdated &updated, const Event &event);
    void on(const Notice &notice, const Event &event);
    void on(const Checkpoint &checkpoint, const Event &event);
    void on(const UserCommand &command, const Event &event);
    void on(const Compacted &compacted, const Event &event);
    void on(const GoalEvent &change, const Event &event);
    void on(const auto & /*payload*/, const Event & /*event*/) {}

    void chunk(const char *kind, const QString &text);
    void updateCall(const QString &callId, Json card);

    QString m_threadId;
    QString m_folder;
    const ThreadStore &m_store;
    Send m_send;
    QHash<QString, Json> m_open; ///< By call: the content of its action, which stays on the card.
    QString m_streamedText;      ///< Of the reply that is arriving.
    QString m_streamedReasoning;
};

} // namespace gatehouse
