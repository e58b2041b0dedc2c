#pragma once

#include "services/gate/Gate.h"

namespace gatehouse::test {

/// A log that keeps its events in memory, and fails on request.
struct MemoryLog : EventLog {
    QList<Payload> events;
    bool broken = false;

    Result<> recordAll(const QList<Payload> &payloads, const QList<Action> &actions) override;
};

/// A stand-in for a person. Unless `respond` is set, it approves everything.
struct FakeReviewer : Reviewer {
    std::function<Result<Answer>(const ReviewRequest &)> respond;
    QList<ReviewRequest> asked;

    Result<Answer> ask(const Request &request, std::stop_token stop) override;
};

/// The same ruling on every item.
ReviewAnswer ruleOnAll(const ReviewRequest &request, bool approved, const QString &note = {});

/// Takes an action through the real gate, past a reviewer who approves it.
Permit permitFor(const Action &action);

} // namespace gatehouse::test
