#include "services/sandbox/SandboxRequest.h"

#include "models/Tr.h"

#include <QRegularExpression>

namespace gatehouse {

Result<> SandboxRequest::check() const
{
    if (!attachId.isEmpty() && !snapshot.isEmpty()) {
        return failure(Error::Invalid, Tr::tr("--sandbox-id attaches to a sandbox, and --sandbox-snapshot-name "
                                              "creates one. Give one or the other."));
    }
    if (!attachId.isEmpty() && ttlSeconds)
        return failure(Error::Invalid, Tr::tr("--sandbox-id leaves the sandbox's life as it is, so it takes no TTL."));
    if (const ProfileTraits traits = traitsOf(profile);
        traits.needsClosedNetwork && network && network->mode == NetworkPolicy::Mode::Open) {
        return failure(
            Error::Invalid,
            Tr::tr("The %1 profile needs a network that is off or limited to a list of hosts.").arg(traits.name));
    }
    return snapshot.isEmpty() ? Result<>() : checkSandboxName(snapshot);
}

QString SandboxProgress::describe() const
{
    switch (stage) {
    case Stage::Starting:
        return Tr::tr("Starting the sandbox %1").arg(id);
    case Stage::Uploading:
        return Tr::tr("Uploading the project");
    case Stage::SettingUp:
        return Tr::tr("Running the setup script");
    case Stage::Snapshotting:
        return Tr::tr("Taking the snapshot");
    case Stage::LimitingNetwork:
        return Tr::tr("Limiting the network");
    }
    return {};
}

Result<qint64> parseDuration(const QString &text)
{
    static const QRegularExpression form(R"(\A(\d{1,9}) ?([smhd]?)\z)");
    static const QMap<QString, qint64> units{{"", 1}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}};
    const QRegularExpressionMatch match = form.match(text.trimmed().toLower());
    const qint64 seconds = match.captured(1).toLongLong() * units.value(match.captured(2));
    if (seconds < 1 || seconds > INT_MAX) {
        return failure(Error::Invalid,
                       Tr::tr("\"%1\" is no length of time. Give seconds, or write 45s, 30m, 2h or 7d.").arg(text));
    }
    return seconds;
}

} // namespace gatehouse
