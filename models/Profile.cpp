#include "models/Profile.h"

#include "models/Tr.h"

namespace gatehouse {

QList<ProfileTraits> allProfiles()
{
    return {{.profile = Profile::Trusted,
             .name = "trusted",
             .title = Tr::tr("Trusted"),
             .summary = Tr::tr("The approval mode and your rules decide what runs.")},
            {.profile = Profile::Untrusted,
             .name = "untrusted",
             .title = Tr::tr("Untrusted"),
             .summary = Tr::tr("Works on a copy in a sandbox, asks first, and lets the project set nothing up."),
             .needsSandbox = true,
             .trustsProject = false},
            {.profile = Profile::Isolated,
             .name = "isolated",
             .title = Tr::tr("Isolated"),
             .summary = Tr::tr("Works unasked on a copy in a closed sandbox. You review the result."),
             .needsSandbox = true,
             .needsClosedNetwork = true},
            {.profile = Profile::ReadOnly,
             .name = "read-only",
             .title = Tr::tr("Read-only"),
             .summary = Tr::tr("Reads and answers. It cannot change a file or run a command."),
             .readOnly = true},
            {.profile = Profile::Ci,
             .name = "ci",
             .title = Tr::tr("CI"),
             .summary = Tr::tr("Runs headless, and only with named tools, a limit and a rubric."),
             .headlessOnly = true}};
}

ProfileTraits traitsOf(Profile profile)
{
    const QList<ProfileTraits> all = allProfiles();
    return *std::ranges::find(all, profile, &ProfileTraits::profile);
}

std::optional<Profile> profileNamed(const QString &name)
{
    const QList<ProfileTraits> all = allProfiles();
    const auto found = std::ranges::find(all, name, &ProfileTraits::name);
    return found == all.end() ? std::nullopt : std::optional(found->profile);
}

} // namespace gatehouse
