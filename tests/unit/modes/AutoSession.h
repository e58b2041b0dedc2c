#pragma once

#include "tests/support/ScriptedClassifier.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

/// A session whose user has opted in to Auto and switched to it.
class AutoSession : public Session {
public:
    explicit AutoSession(const QByteArray &settings = {}, RunOptions runOptions = {}) : Session(std::move(runOptions))
    {
        const QByteArray patience =
            settings.contains("auto_classifier_timeout") ? "" : "models.auto_classifier_timeout = 300\n";
        scratch.configure("experimental.auto_mode = true\n" + patience + settings);
        controller->setMode(Mode::Auto);
    }

    /// Scripts one command from the agent, which makes a file of the call's name, and the classifier's reply.
    void propose(const QString &id, const ScriptedReply &answer)
    {
        model.call({commandCall(id, "touch " + id)});
        model.reply(answer);
    }

    /// The same for each of `ids`, and then "Done.". A time limit may strike before the classifier's request is even
    /// sent, so these replies go by who asks, and not by their order.
    void proposeEach(QStringList ids, const ScriptedReply &answer)
    {
        model.replyWith([ids = std::move(ids), answer](const ScriptedRequest &request) mutable {
            if (isForClassifier(request))
                return answer;
            if (ids.isEmpty())
                return ScriptedReply{.text = "Done."};
            const QString id = ids.takeFirst();
            return ScriptedReply{.calls = {commandCall(id, "touch " + id)}};
        });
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
