#pragma once

#include "services/gate/Policy.h"
#include "services/gate/Reviewer.h"

namespace gatehouse {

/// The rules that the user might save for an action, the likeliest first. Each would let it run unasked.
QList<RuleOffer> offersFor(const Action &action, const Policy &policy);

/// Passes questions on to a person, and saves the rules that they choose before the gate hears the answer.
class RuleSavingReviewer final : public Reviewer {
public:
    using Save = std::function<Result<>(QList<Rule> rules, RuleScope scope)>;

    RuleSavingReviewer(Reviewer &person, Save save) : m_person(person), m_save(std::move(save)) {}

    Result<Answer> ask(const Request &request, std::stop_token stop) override;

private:
    Result<> saveChosen(const ReviewRequest &request, const ReviewAnswer &answer) const;

    Reviewer &m_person;
    Save m_save;
};

} // namespace gatehouse
