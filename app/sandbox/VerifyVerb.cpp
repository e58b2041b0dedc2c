#include "app/sandbox/SandboxVerbs.h"
#include "app/terminal/Interruptions.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/sandbox/Sandboxes.h"
#include "services/sandbox/Verification.h"

#include <algorithm>

namespace gatehouse {

Result<Report> verifySandboxProvider(const SandboxCall &call)
{
    if (const auto provider = providerOf({.provider = call.operand(0)}); !provider)
        return Report{.exit = Exit::usage(provider.error().message)};

    const auto outcomeOf = [](const VerifiedStep &step) {
        return QStringList{"passed", "failed", "skipped"}.at(static_cast<int>(step.outcome));
    };
    const auto show = [&](const VerifiedStep &step) {
        if (!call.has("--json"))
            printNote(QString(outcomeOf(step).leftJustified(9) + step.name.leftJustified(10) + step.detail).trimmed());
    };
    const Interruptions::LongGrace grace(call.interruptions);
    const QList<VerifiedStep> steps = verifyProvider(call.operand(0), show, call.stop);
    if (call.stop.stop_requested())
        return failure(Error::stopped());

    Json data = Json::array();
    for (const VerifiedStep &step : steps)
        data.push_back({{"step", step.name}, {"outcome", outcomeOf(step)}, {"detail", step.detail}});
    const bool works = std::ranges::count(steps, VerifiedStep::Outcome::Failed, &VerifiedStep::outcome) == 0;
    return Report{(works ? Tr::tr("%1 works.") : Tr::tr("%1 did not pass.")).arg(call.operand(0)) + '\n', data,
                  Exit{.code = works ? 0 : 1}};
}

} // namespace gatehouse
