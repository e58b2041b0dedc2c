// Which help lists which flags of a run.

#include "app/cli/CommandLine.h"
#include "app/cli/McpFlags.h"
#include "app/cli/RunFlags.h"
#include "app/cli/SandboxFlags.h"
#include "app/cli/ScriptFlags.h"
#include "models/Tr.h"

namespace gatehouse {

QString describeRunFlags()
{
    const QList<Flag> listedElsewhere = flagsOf(agentFlags() + modelFlags() + mcpFlags() + hookFlags() + scriptFlags());
    const auto section = [&listedElsewhere](const QString &heading, std::optional<Way> way) {
        QList<Flag> flags;
        for (const RunFlag &entry : runFlags()) {
            const QString name = entry.flag.name();
            if (std::ranges::find(listedElsewhere, name, &Flag::name) != listedElsewhere.end())
                continue;
            const bool isListedHere = entry.onlyFor == Way::Editor ? !way : entry.onlyFor == way;
            if (isListedHere && !name.startsWith("--sandbox-") && name != "--help")
                flags.append(entry.flag);
        }
        return heading + '\n' + describeFlags(flags);
    };
    return QStringList{section(Tr::tr("Flags:"), std::nullopt), section(Tr::tr("Window only:"), Way::Window),
                       section(Tr::tr("Headless only:"), Way::Headless)}
        .join(QString());
}

QString describeSandboxFlags()
{
    return Tr::tr("Flags of a run, as in \"gatehouse --sandbox -n TEXT\":") + '\n' +
           describeFlags(flagsOf(sandboxFlags()));
}

QString describeFlagsOfRun(const QList<RunFlag> &flags)
{
    return Tr::tr("Flags of a run, as in \"gatehouse [FLAGS] -n TEXT\":") + '\n' + describeFlags(flagsOf(flags));
}

QString describeGradeFlags()
{
    return Tr::tr("Flags:") + '\n' + describeFlags(flagsOf(gradeFlags()));
}

QString versionText()
{
    return "gatehouse " GATEHOUSE_VERSION;
}

} // namespace gatehouse
