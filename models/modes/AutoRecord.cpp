#include "models/modes/AutoRecord.h"

namespace gatehouse {
namespace {

void gatherAuthority(Authority &authority, const Event &event)
{
    if (const auto *message = event.as<UserMessage>(); message && event.origin == Origin::Typed)
        authority.prompts.append(message->typed());
    if (const auto *accepted = event.asGoal<CriteriaAccepted>();
        accepted && accepted->rubric.kind != Rubric::Kind::NextTurn) {
        authority.objective = accepted->rubric.kind == Rubric::Kind::Goal ? accepted->rubric.objective : QString();
    }
    if (const auto *changed = event.asGoal<GoalStatusChanged>();
        changed && (changed->status == GoalStatus::Complete || changed->status == GoalStatus::Cleared)) {
        authority.objective.clear();
    }
}

void countDecision(AutoRecord &record, const ActionDecided &decided)
{
    if (decided.by == Decider::Rule || decided.by == Decider::Hook || decided.category == ClassifierUnavailable)
        return;
    if (decided.approved) {
        record.denialsInRow = 0;
        record.overruled.remove(decided.digest);
    } else if (decided.by == Decider::Classifier) {
        ++record.denialsInRow;
        ++record.denials;
    }
}

} // namespace

void AutoRecord::apply(const Event &event)
{
    if (const auto *decided = event.as<ActionDecided>())
        countDecision(*this, *decided);
    if (const auto *classified = event.as<Classified>())
        failuresInRow = classified->failure.isEmpty() ? 0 : failuresInRow + 1;
    if (event.as<ModeChanged>())
        denialsInRow = failuresInRow = 0;
    // A subagent's messages are the words of the agent that sent it.
    if (!event.agent.isEmpty())
        return;

    if (!event.rewound || event.as<GoalEvent>() != nullptr)
        gatherAuthority(authority, event);
    if (event.as<UserMessage>())
        denialsInRow = 0;
    if (const auto *overruling = event.as<Overruled>())
        overruled.insert(overruling->digest);
    if (event.as<TurnEnded>())
        overruled.clear();
}

} // namespace gatehouse
