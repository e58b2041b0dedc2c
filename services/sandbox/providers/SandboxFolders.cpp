#include "services/sandbox/providers/SandboxFolders.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/sandbox/providers/Bubblewrap.h"
#include "services/sandbox/providers/PipedProcess.h"

namespace gatehouse {
namespace {

Result<ProgramOutput> captureConfined(const Confinement &confinement, const QStringList &command,
                                      const std::stop_token &stop)
{
    return confinedCommand(confinement, command).and_then([&stop](const QStringList &words) {
        return captureProgram(words, stop);
    });
}

} // namespace

Result<> copySandboxFolders(const QString &from, const QStringList &names, const QString &to,
                            const std::stop_token &stop)
{
    Confinement confinement{.folder = "/from"};
    confinement.showReadOnly(from, "/from");
    confinement.showWritable(to, "/to");
    const Result<ProgramOutput> copied = makePrivateFolder(to).and_then(
        [&] { return captureConfined(confinement, QStringList{"cp", "-a"} + names + QStringList{"/to"}, stop); });
    if (!copied)
        return failure(copied.error());
    if (copied->exitCode != 0)
        return failure(Error::Io, Tr::tr("The sandbox's files could not be copied (%1).").arg(copied->complaint));
    return {};
}

Result<> removeSandboxFolder(const QString &folder, const std::stop_token &stop)
{
    // rm is safe against links that appear as it works. chmod is not, so that runs confined.
    const QStringList removal{"/bin/rm", "-rf", "--", folder};
    Result<ProgramOutput> removed = captureProgram(removal, stop);
    if (removed && removed->exitCode != 0) {
        Confinement confinement;
        confinement.showWritable(folder, "/doomed");
        (void)captureConfined(confinement, {"chmod", "-R", "u+rwX", "/doomed"}, stop);
        removed = captureProgram(removal, stop);
    }
    if (!removed)
        return failure(removed.error());
    if (removed->exitCode != 0)
        return failure(Error::Io, Tr::tr("%1 could not be deleted (%2).").arg(folder, removed->complaint));
    return {};
}

} // namespace gatehouse
