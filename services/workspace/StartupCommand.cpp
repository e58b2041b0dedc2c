#include "services/workspace/StartupCommand.h"

#include "models/Tr.h"
#include "services/base/Masking.h"
#include "services/gate/UserActs.h"
#include "services/llm/Connect.h"
#include "services/llm/Providers.h"
#include "services/workspace/LocalWorkspace.h"

namespace gatehouse {
namespace {

constexpr int UnattendedStartupSeconds = 60;
constexpr int AttendedStartupSeconds = 24 * 60 * 60;

} // namespace

Result<CommandResult> runStartupCommand(const QString &text, const QString &folder, bool headless,
                                        const OutputSink &showOutput, const std::stop_token &stop)
{
    const Result<Config> config = loadConfig();
    if (!config)
        return failure(config.error());
    registerKnownKeys(*config);
    LocalWorkspace host(folder, keyVariables(*config));
    const Command command{text, host.folder(), headless ? UnattendedStartupSeconds : AttendedStartupSeconds};
    const auto showMasked = [&showOutput](const QString &tail) { showOutput(maskCutSecrets(tail)); };
    return permitUserAct(Action(command), Tr::tr("Run the startup command"))
        .and_then([&](Permit permit) { return host.run(std::move(permit), showMasked, stop); })
        .map([](CommandResult result) {
            result.output = maskSecrets(result.output);
            return result;
        });
}

QString startupComplaint(const Result<CommandResult> &ran)
{
    if (!ran)
        return Tr::tr("The startup command did not run. %1").arg(ran.error().message);
    if (ran->end == CommandResult::End::TimedOut)
        return Tr::tr("The startup command reached its time limit, and was stopped.");
    if (ran->end == CommandResult::End::Stopped)
        return Tr::tr("The startup command was stopped.");
    return ran->exitCode == 0 ? QString() : Tr::tr("The startup command exited with code %1.").arg(ran->exitCode);
}

} // namespace gatehouse
