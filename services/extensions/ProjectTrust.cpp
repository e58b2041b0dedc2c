#include "services/extensions/ProjectTrust.h"

#include "models/Digest.h"
#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/config/PrivateFile.h"

#include <QFileInfo>

#include <array>

namespace gatehouse {
namespace {

constexpr int TrustFormat = 1;

QString trustFile()
{
    return dataFolder() + "/trust.json";
}

std::string trustKey(const Trustable &thing)
{
    static constexpr std::array Kinds{"mcp_server:", "hooks:", "subagent:"};
    return Kinds.at(static_cast<std::size_t>(thing.kind)) + thing.name.toStdString();
}

QString contentDigest(const Trustable &thing)
{
    return digestOf(thing.content.toUtf8());
}

Result<Json> readTrustRecord()
{
    if (!QFileInfo::exists(trustFile()))
        return Json{{"version", TrustFormat}, {"projects", Json::object()}};
    return readSettingsFile(trustFile()).and_then([](const QByteArray &bytes) -> Result<Json> {
        Json record = parseJson(bytes);
        const Json &projects = memberOf(record, "projects");
        if (integerOf(record, "version") == TrustFormat && projects.is_object() &&
            std::ranges::all_of(projects, [](const Json &project) { return project.is_object(); }))
            return record;
        return failure(Error::Invalid, Tr::tr("%1 is damaged, or from a newer Gatehouse, so no project is trusted. "
                                              "Update Gatehouse, or move the file away.")
                                           .arg(trustFile()));
    });
}

const Json &entryOf(const Json &record, const Trustable &thing)
{
    return memberOf(memberOf(memberOf(record, "projects"), thing.project.toStdString()), trustKey(thing));
}

} // namespace

Result<Trust> trustIn(const Trustable &thing)
{
    return readTrustRecord().map([&thing](const Json &record) {
        const Json &entry = entryOf(record, thing);
        const bool trusted = flagOf(entry, "trusted");
        if (textOf(entry, "digest") == contentDigest(thing))
            return trusted ? Trust::Trusted : Trust::Declined;
        return trusted ? Trust::Changed : Trust::New;
    });
}

bool isTrusted(const Trustable &thing)
{
    return trustIn(thing) == Trust::Trusted;
}

Result<> setTrusted(const Trustable &thing, bool trusted)
{
    const Result<std::unique_ptr<QLockFile>> lock = lockSettingsFile(trustFile());
    if (!lock)
        return failure(lock.error());
    return readTrustRecord().and_then([&](Json record) {
        Json entry{{"digest", contentDigest(thing)}, {"trusted", trusted}};
        if (trusted && !thing.guards.isEmpty())
            entry["guards"] = thing.guards;
        record["projects"][thing.project.toStdString()][trustKey(thing)] = std::move(entry);
        return writeSettingsFile(trustFile(), dumpJson(record, 2) + '\n');
    });
}

QStringList trustedGuardsOf(const Trustable &thing)
{
    const Json record = readTrustRecord().value_or(Json());
    const Json &entry = entryOf(record, thing);
    QStringList guards;
    for (const Json &matcher : memberOf(entry, "guards"))
        guards.append(matcher.is_string() ? matcher.get<QString>() : QString());
    return guards;
}

} // namespace gatehouse
