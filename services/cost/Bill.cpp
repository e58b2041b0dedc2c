#include "services/cost/Bill.h"

#include "services/cost/Prices.h"
#include "services/store/ThreadStore.h"

namespace gatehouse {
namespace {

Bill::Line chargeOf(const Event &event)
{
    using enum Bill::Purpose;
    if (const auto *message = event.as<AssistantMessage>())
        return {message->model, event.agent.isEmpty() ? Agent : Subagents, message->reply.usage};
    if (const auto *classified = event.as<Classified>())
        return {classified->model, Classifier, classified->usage};
    if (const auto *compacted = event.as<Compacted>())
        return {compacted->model, Summaries, compacted->usage};
    if (const auto *drafted = event.asGoal<GoalDrafted>())
        return {drafted->model, Drafter, drafted->usage};
    if (const auto *graded = event.asGoal<Graded>())
        return {graded->model, Grader, graded->usage};
    return {};
}

} // namespace

void Bill::add(const Event &event, const Config &config)
{
    const Line charge = chargeOf(event);
    const bool isReply = event.as<AssistantMessage>() != nullptr && !charge.model.isEmpty(); // a script has none
    if (charge.usage == Usage()) {
        uncounted += isReply ? 1 : 0;
        return;
    }
    const auto found = std::ranges::find_if(
        lines, [&charge](const Line &each) { return each.model == charge.model && each.purpose == charge.purpose; });
    Line &line = found != lines.end() ? *found : lines.emplace_back(Line{charge.model, charge.purpose});
    line.usage += charge.usage;
    if (const std::optional<Tariff> tariff = findTariff(charge.model, config))
        line.cost = line.cost.value_or(0) + tariff->costOf(charge.usage, isReply);
}

Usage Bill::usage() const
{
    Usage sum;
    for (const Line &line : lines)
        sum += line.usage;
    return sum;
}

double Bill::knownCost() const
{
    double sum = 0;
    for (const Line &line : lines)
        sum += line.cost.value_or(0);
    return sum;
}

QStringList Bill::unpricedModels() const
{
    QStringList names;
    for (const Line &line : lines) {
        if (!line.cost && !names.contains(line.model))
            names.append(line.model);
    }
    return names;
}

std::optional<double> Bill::cost() const
{
    return uncounted == 0 && unpricedModels().isEmpty() ? std::optional(knownCost()) : std::nullopt;
}

Result<Bill> billOf(const ThreadInfo &thread, const ThreadStore &store, const Config &config)
{
    if (!thread.stored)
        return Bill();
    return store.billedEvents(thread.id).map([&](const QList<Event> &events) {
        Bill bill;
        for (const Event &event : events) {
            if (event.time >= thread.created)
                bill.add(event, config);
        }
        return bill;
    });
}

} // namespace gatehouse
