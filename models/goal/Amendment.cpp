#include "models/goal/Amendment.h"

namespace gatehouse {

Amendment Amendment::between(const Criteria &before, const Criteria &after)
{
    Amendment amendment;
    amendment.origins.resize(after.size());
    QList<bool> taken(before.size(), false);
    const auto pairUp = [&](const auto &belongTogether) {
        for (qsizetype now = 0; now < after.size(); ++now) {
            for (qsizetype old = 0; old < before.size() && !amendment.origins.at(now); ++old) {
                if (taken.at(old) || !belongTogether(old, now))
                    continue;
                taken[old] = true;
                amendment.origins[now] = before.at(old);
                amendment.changed += before.at(old) == after.at(now) ? 0 : 1;
            }
        }
    };
    // The surest sign first, so that a weaker one never takes another's partner.
    pairUp([&](qsizetype old, qsizetype now) { return before.at(old) == after.at(now); });
    pairUp([&](qsizetype old, qsizetype now) { return before.at(old).text == after.at(now).text; });
    pairUp([&](qsizetype old, qsizetype now) {
        return before.at(old).check == after.at(now).check && (!after.at(now).check.isEmpty() || old == now);
    });

    for (qsizetype old = 0; old < before.size(); ++old) {
        if (!taken.at(old))
            amendment.dropped.append(before.at(old));
    }
    amendment.added = static_cast<int>(amendment.origins.count(std::optional<Criterion>()));
    return amendment;
}

} // namespace gatehouse
