#include "ui/sandbox/SandboxWording.h"

#include "models/Tr.h"
#include "services/text/Lines.h"

namespace gatehouse {

QString describeNetwork(const NetworkPolicy &network)
{
    if (network.mode == NetworkPolicy::Mode::Allowlist)
        return Tr::tr("%n host(s) allowed", nullptr, static_cast<int>(network.hosts.size()));
    return network.mode == NetworkPolicy::Mode::Open ? Tr::tr("Open", "a network") : Tr::tr("Off");
}

QString describeExpiry(const SandboxRecord &record)
{
    if (!record.expires.isValid())
        return record.lifetime == SandboxRecord::Lifetime::Thread ? Tr::tr("with its thread") : Tr::tr("never");
    if (record.hasExpired())
        return Tr::tr("now", "when it expires");
    const qint64 minutes = (QDateTime::currentDateTimeUtc().secsTo(record.expires) + 59) / 60;
    if (minutes < 100)
        return Tr::tr("in %1 min").arg(minutes);
    const qint64 hours = (minutes + 30) / 60;
    return hours < 48 ? Tr::tr("in %1 h").arg(hours) : Tr::tr("in %1 d").arg((hours + 12) / 24);
}

QString describeOrigin(const ProviderOrigin &origin)
{
    if (origin.kind == ProviderOrigin::Kind::BuiltIn)
        return Tr::tr("Built in.");
    const QString source =
        origin.kind == ProviderOrigin::Kind::Config ? Tr::tr("From config.toml.") : Tr::tr("Found on the PATH.");
    return joinSentences(
        {source, Tr::tr("The program %1 runs on this computer, with your rights.").arg(origin.program)});
}

} // namespace gatehouse
