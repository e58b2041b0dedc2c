#include "services/sandbox/providers/SandboxShelf.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/config/PrivateFile.h"
#include "services/sandbox/providers/SandboxJson.h"

#include <QDir>

#include <mutex>

namespace gatehouse {

SandboxShelf::SandboxShelf(const QString &provider) : m_root(dataFolder() + "/sandbox-providers/" + provider) {}

QString SandboxShelf::folderOf(const QString &id) const
{
    return m_root + "/sandboxes/" + id;
}

QString SandboxShelf::recordOf(const QString &id) const
{
    return folderOf(id) + "/record.json";
}

QStringList SandboxShelf::ids() const
{
    return QDir(folderOf({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

bool SandboxShelf::has(const QString &id) const
{
    return checkSandboxName(id) && QFile::exists(recordOf(id));
}

Result<ShelvedSandbox> SandboxShelf::read(const QString &id) const
{
    if (!has(id))
        return failure(Error::NotFound, Tr::tr("There is no record of this sandbox."));
    const Result<QByteArray> bytes = readSettingsFile(recordOf(id));
    if (!bytes)
        return failure(bytes.error());
    const Json record = parseJson(*bytes);
    if (textOf(record, "id") != id)
        return failure(Error::Io, Tr::tr("The sandbox's record, %1, is damaged.").arg(recordOf(id)));
    return ShelvedSandbox{specFromJson(record), textOf(record, "folder"),
                          refusalsFromJson(memberOf(record, "refused"))};
}

Result<> SandboxShelf::write(const ShelvedSandbox &sandbox) const
{
    Json record = specToJson(sandbox.spec);
    record["folder"] = sandbox.folder;
    record["refused"] = refusalsToJson(sandbox.refused);
    return makePrivateFolder(folderOf(sandbox.spec.id)).and_then([&] {
        return writeSettingsFile(recordOf(sandbox.spec.id), dumpJson(record, 2));
    });
}

Result<> SandboxShelf::change(const QString &id, const std::function<void(ShelvedSandbox &)> &edit) const
{
    // A lock file is waited for by sleeping, so our own threads queue here instead.
    static std::mutex mutex;
    const std::scoped_lock ours(mutex);
    const auto everyones = lockSettingsFile(m_root + "/records");
    if (!everyones)
        return failure(everyones.error());
    return read(id).and_then([&](ShelvedSandbox sandbox) {
        edit(sandbox);
        return write(sandbox);
    });
}

Result<> SandboxShelf::forget(const QString &id) const
{
    if (!has(id))
        return {};
    const auto lock = lockSettingsFile(m_root + "/records");
    if (!lock)
        return failure(lock.error());
    if (QFile record(recordOf(id)); !record.remove() && record.exists())
        return failure(Error::Io, Tr::tr("Cannot delete %1: %2.").arg(record.fileName(), record.errorString()));
    return {};
}

} // namespace gatehouse
