#pragma once

#include "services/agent/ThreadController.h"
#include "tests/support/Scratch.h"
#include "tests/support/ScriptedModel.h"

namespace gatehouse::test {

/// The real controller, agent, gate, store and files of one thread, with a scripted model and the test as its user.
class Session {
public:
    explicit Session(RunOptions runOptions = {});

    // Each of these waits until the agent is idle or needs a person.
    void send(const QString &text);
    void command(const GoalCommand &command);
    void answer(const Answer &answer);
    void rule(const QList<bool> &approvals, const QString &note = {});
    void settle() const;

    /// As closing the program and opening the thread again.
    void reopen();
    /// The open review's items; none if no review is open.
    QList<ReviewItem> review() const;
    QList<ToolStatus> statuses() const;
    TurnEnded ending() const;

    template <typename Kind>
    QList<Kind> all() const
    {
        QList<Kind> found;
        for (const Event &event : events) {
            if (const auto *payload = event.as<Kind>())
                found.append(*payload);
        }
        return found;
    }

    Scratch scratch;
    ScriptedModel model;
    RunOptions options;
    QList<Event> events;
    QList<Error> failures;
    QStringList returned;
    QString streamed;
    std::unique_ptr<ThreadController> controller;

private:
    void open(const ThreadInfo &thread);
};

ScriptedCall editCall(const QString &path, const QString &from, const QString &to);
ScriptedCall writeCall(const QString &path, const QString &content);
ScriptedCall readCall(const QString &path);
ScriptedCall runCall(const QString &command);

} // namespace gatehouse::test
