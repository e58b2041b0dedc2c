#include "tests/support/Permits.h"

namespace gatehouse::test {

Result<> MemoryLog::recordAll(const QList<Payload> &payloads, const QList<Action> & /*actions*/)
{
    if (broken)
        return failure(Error::Io, "The disk is full.");
    events.append(payloads);
    return {};
}

Result<Answer> FakeReviewer::ask(const Request &request, std::stop_token /*stop*/)
{
    asked.append(std::get<ReviewRequest>(request));
    return respond ? respond(asked.last()) : ruleOnAll(asked.last(), true);
}

ReviewAnswer ruleOnAll(const ReviewRequest &request, bool approved, const QString &note)
{
    ReviewAnswer answer;
    for (const ReviewItem &item : request.items)
        answer.rulings.append({item.action.digest(), approved, note});
    return answer;
}

Permit permitFor(const Action &action)
{
    MemoryLog log;
    FakeReviewer reviewer;
    Gate gate([](const Action &) { return Verdict(); }, log, reviewer);
    const Proposal proposal{"call", action};
    return gate.review({.proposals = {proposal}}, {})
        .and_then([&](const auto &) { return gate.release(proposal); })
        .value();
}

} // namespace gatehouse::test
