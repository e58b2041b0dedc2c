#include "services/sandbox/Furnishing.h"

#include "models/Tr.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/files/ProjectCopy.h"

namespace gatehouse {
namespace {

constexpr int SetupMinutes = 30;

/// The script comes as input, since arguments show in the list of processes, and runs only if all %1 bytes arrived.
constexpr const char *SetupLauncher = R"sh(
folder=$(mktemp -d) || exit
trap 'rm -rf "$folder"' EXIT
cat > "$folder/setup" && [ $(wc -c < "$folder/setup") -eq %1 ] || exit
shell=$(command -v bash) || shell=sh
"$shell" "$folder/setup" < /dev/null 2>&1
)sh";

Result<> removeStaleFiles(const OpenSandbox &sandbox, QStringList earlier, const UploadPlan &plan,
                          const std::stop_token &stop)
{
    earlier.removeIf([&plan](const QString &path) { return plan.files.contains(path); });
    if (earlier.isEmpty())
        return {};
    // One that has become a folder stays, and shows as a change.
    return sandbox
        .stream({.script = "xargs -0 rm -f --", .input = sourceOfPaths(earlier), .isFileOperation = true},
                Tr::tr("Clear an earlier upload"), stop)
        .map([](int) {});
}

} // namespace

Result<TransferReport> uploadProject(const OpenSandbox &sandbox, const UploadPlan &plan,
                                     const TransferProgress &progress, const std::stop_token &stop)
{
    const QString folder = recordFolder(sandbox.record().id);
    return loadContents(folder)
        .and_then([&](const SandboxContents &contents) {
            return removeStaleFiles(sandbox, contents.uploaded, plan, stop).and_then([&] {
                return storeContents(folder, {contents.secrets, plan.files.keys()});
            });
        })
        .and_then([&] { return sandbox.projectCopy().upload(plan, progress); });
}

Result<> runSetupScript(const OpenSandbox &sandbox, const SetupScript &script, SetupLog &log,
                        const std::stop_token &stop)
{
    const QString folder = recordFolder(sandbox.record().id);
    const ByteSink take = [&log](const QByteArray &piece) {
        log.append(piece);
        return Result<>();
    };
    const auto run = [&](const QString &text) {
        const QByteArray bytes = text.toUtf8();
        return sandbox.stream({.script = QString(SetupLauncher).arg(bytes.size()),
                               .input = sourceOf(bytes),
                               .output = take,
                               .errors = take,
                               .deadline = QDeadlineTimer(std::chrono::minutes(SetupMinutes))},
                              Tr::tr("Run the setup script %1").arg(script.path), stop);
    };
    const Result<int> exitCode = loadContents(folder)
                                     .and_then([&](SandboxContents contents) {
                                         contents.secrets += script.secretValues();
                                         contents.secrets.removeDuplicates();
                                         return storeContents(folder, contents);
                                     })
                                     .and_then([&script] { return script.expanded(); })
                                     .and_then(run);
    log.flush();

    if (!exitCode && exitCode.error().kind == Error::Timeout)
        return failure(Error::Io, Tr::tr("The setup script did not end in %n minute(s).", nullptr, SetupMinutes));
    if (!exitCode)
        return failure(exitCode.error());
    if (*exitCode == 0)
        return {};
    const QString problem = Tr::tr("The setup script failed with exit code %1.").arg(*exitCode);
    return failure(Error::Io, QString(problem + '\n' + log.tail()).trimmed());
}

} // namespace gatehouse
