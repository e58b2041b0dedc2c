#include "app/sandbox/SandboxVerbs.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/files/ProjectCopy.h"
#include "services/workspace/Paths.h"

#include <QDir>

#include <array>

namespace gatehouse {
namespace {

constexpr qsizetype MostListedEntries = 100000;

Report folderReport(const Listing &listing)
{
    static constexpr std::array Types{"missing", "file", "folder", "link"};
    Json entries = Json::array();
    QString text;
    for (const FileInfo &entry : listing.entries) {
        const bool isFolder = entry.type == FileState::Type::Folder;
        entries.push_back({{"name", nameOf(entry.path)},
                           {"path", entry.path},
                           {"type", Types.at(static_cast<std::size_t>(entry.type))},
                           {"size", entry.type == FileState::Type::File ? Json(entry.size) : Json()}});
        text += oneLine(nameOf(entry.path), 1000) + (isFolder ? "/\n" : "\n");
    }
    if (!listing.complete)
        printWarning(Tr::tr("Only the first %1 entries are listed.").arg(MostListedEntries));
    return {text, entries};
}

Report copyReport(const TransferReport &copied, const QString &from, const QString &to)
{
    std::ranges::for_each(copied.skipped, printWarning);
    return {Tr::tr("Copied %n file(s) to %1", nullptr, static_cast<int>(copied.files)).arg(oneLine(to)) + '\n',
            {{"from", from},
             {"to", to},
             {"files", copied.files},
             {"bytes", copied.bytes},
             {"skipped", std::vector<QString>(copied.skipped.begin(), copied.skipped.end())}}};
}

Error withForceAdvice(const Error &error)
{
    if (error.kind != Error::Conflict)
        return error;
    return {error.kind, error.message + ' ' + Tr::tr("To replace it, add --force.")};
}

/// As with cp, what is copied to an existing folder, or to a name that ends in a slash, goes into it. Only a folder
/// that is named as `dir/.` or `..` is merged with the destination itself.
QString destinationOf(const QString &source, const QString &typed, const QString &resolved, bool isFolder)
{
    const QString name = nameOf(QDir::cleanPath('/' + source));
    const bool namesContent = source == "." || source.endsWith("/.") || name == "..";
    const bool goesInside = (isFolder || typed.endsWith('/')) && !namesContent;
    return goesInside ? childOf(resolved, name) : resolved;
}

} // namespace

Result<Report> listSandboxFolder(const SandboxCall &call)
{
    return call.open().and_then([&call](const std::shared_ptr<OpenSandbox> &sandbox) {
        const SandboxWorkspace &files = sandbox->workspace();
        return files.resolve(call.arguments.operands.value(1, "."))
            .and_then([&files](const QString &path) { return files.stat(path); })
            .and_then([&files](const FileInfo &info) -> Result<Listing> {
                if (info.type == FileState::Type::File)
                    return Listing{{info}};
                return files.list(info.path, WorkspaceReader::Depth::Children, MostListedEntries);
            })
            .map(folderReport);
    });
}

Result<Report> pushToSandbox(const SandboxCall &call)
{
    return call.open().and_then([&call](const std::shared_ptr<OpenSandbox> &sandbox) {
        const SandboxWorkspace &files = sandbox->workspace();
        const QString from = QDir::cleanPath(QDir::current().absoluteFilePath(call.operand(1)));
        return files.resolve(call.operand(2))
            .and_then([&files](const QString &path) { return files.stat(path); })
            .and_then([&](const FileInfo &there) {
                const QString to =
                    destinationOf(call.operand(1), call.operand(2), there.path, there.type == FileState::Type::Folder);
                return upload(files, from, to, {.replace = call.has("--force")})
                    .map([&](const TransferReport &copied) { return copyReport(copied, from, to); })
                    .map_error(withForceAdvice);
            });
    });
}

Result<Report> pullFromSandbox(const SandboxCall &call)
{
    return call.open().and_then([&call](const std::shared_ptr<OpenSandbox> &sandbox) {
        const QString here = QDir::cleanPath(QDir::current().absoluteFilePath(call.operand(2)));
        // The name is the user's word, not that of a link in the sandbox.
        const QString to = destinationOf(call.operand(1), call.operand(2), here, QFileInfo(here).isDir());
        return sandbox->workspace().resolve(call.operand(1)).and_then([&](const QString &from) {
            return download(sandbox->workspace(), from, to, {.replace = call.has("--force")})
                .map([&](const TransferReport &copied) { return copyReport(copied, from, to); })
                .map_error(withForceAdvice);
        });
    });
}

Result<Report> diffSandbox(const SandboxCall &call)
{
    QByteArray patch;
    StreamPrinter output(StreamPrinter::Stream::Output);
    const ByteSink print = [&output](const QByteArray &piece) { return output.print(piece); };
    return loadRecord(call.operand(0))
        .and_then([&call](const SandboxRecord &record) { return OpenSandbox::openAsItIs(record, call.stop); })
        .and_then([&](const std::shared_ptr<OpenSandbox> &sandbox) {
            return sandbox->projectCopy().writePatch(call.has("--json") ? sinkInto(patch) : print);
        })
        .map([&patch](const PatchSummary &summary) {
            std::ranges::for_each(summary.omitted, printWarning);
            Json data{{"files", summary.files},
                      {"omitted", std::vector<QString>(summary.omitted.begin(), summary.omitted.end())}};
            data.update(patchToJson(patch));
            return Report{.data = data};
        });
}

} // namespace gatehouse
