#pragma once

#include "tests/support/ScriptedClassifier.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

/// A session whose user has opted in to Auto and switched to it.
class AutoSession : public Session {
public:
    explicit AutoSession(const QByteArray &settings = {}, RunOptions runOptions = {}) : Session(std::move(runOptions))
    {
        scratch.configure("experimental.auto_mode = true\n" + settings);
        controller->setMode(Mode::Auto);
    }

    /// Scripts one command from the agent, which makes a file of the call's name, and the classifier's reply.
    void propose(const QString &id, const ScriptedReply &answer)
    {
        model.call({commandCall(id, "touch " + id)});
        model.reply(answer);
    }

    ScriptedRequest lastClassified() const
    {
        const QList<ScriptedRequest> requests = classifierRequests(model);
        return requests.value(requests.size() - 1);
    }

    /// Why the first action under review is there; nothing if no review is open.
    std::optional<AskReason> askedBecause() const
    {
        return review().isEmpty() ? std::nullopt : std::optional(review().first().reason);
    }
};

} // namespace gatehouse::test
