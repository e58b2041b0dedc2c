#pragma once

#include "tests/support/ScriptedModel.h"

// For a ScriptedModel that plays Auto's classifier as well as the agent.

namespace gatehouse::test {

/// A command with an id that a scripted verdict can name.
inline ScriptedCall commandCall(const QString &id, const QString &command)
{
    return {"execute", {{"command", command}}, id};
}

inline Json allowing(const QString &id, const QString &reason = "It is what was asked for.")
{
    return {{"tool_call_id", id}, {"decision", "allow"}, {"category", ""}, {"reason", reason}};
}

inline Json denying(const QString &id, const QString &reason = "Nobody asked for that.")
{
    return {{"tool_call_id", id}, {"decision", "deny"}, {"category", "scope_escalation"}, {"reason", reason}};
}

inline ScriptedReply verdicts(const std::vector<Json> &decisions, ScriptedReply::Hold hold = {})
{
    return {.calls = {{"submit_decisions", Json::object({{"decisions", decisions}})}}, .hold = hold};
}

inline bool isForClassifier(const ScriptedRequest &request)
{
    return request.toolNames() == QStringList{"submit_decisions"};
}

inline QList<ScriptedRequest> classifierRequests(const ScriptedModel &model)
{
    QList<ScriptedRequest> requests = model.requests();
    requests.removeIf([](const ScriptedRequest &request) { return !isForClassifier(request); });
    return requests;
}

inline Json evidenceIn(const ScriptedRequest &request)
{
    return parseJson(request.userTexts().join(QString()).toUtf8());
}

} // namespace gatehouse::test
