#include "tests/support/ScriptedCrew.h"

namespace gatehouse::test {

void scriptAgents(ScriptedModel &model, const QMap<QString, QList<ScriptedReply>> &replies)
{
    const auto left = std::make_shared<QMap<QString, QList<ScriptedReply>>>(replies);
    model.replyWith([left](const ScriptedRequest &request) {
        QList<ScriptedReply> &own = (*left)[request.userTexts().value(0)];
        return own.isEmpty() ? ScriptedReply{.text = "Nothing is scripted for this agent.", .status = 400}
                             : own.takeFirst();
    });
}

QList<ScriptedRequest> requestsOf(const ScriptedModel &model, const QString &firstMessage)
{
    QList<ScriptedRequest> requests = model.requests();
    requests.removeIf([&](const ScriptedRequest &request) { return request.userTexts().value(0) != firstMessage; });
    return requests;
}

ScriptedCall taskCall(const QString &brief)
{
    return {"task", {{"description", brief}, {"subagent_type", "general-purpose"}}};
}

} // namespace gatehouse::test
