#include "app/commands/Subcommand.h"
#include "app/terminal/Interruptions.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/diff/GitPatch.h"
#include "services/llm/Connect.h"
#include "services/preview/Preview.h"
#include "services/sandbox/providers/SandboxProvider.h"
#include "services/text/ShellQuoting.h"
#include "services/workspace/Paths.h"

#include <QDir>

#include <algorithm>

namespace gatehouse {
namespace {

Json previewToJson(const Preview &preview, const QString &folder, const QByteArray &patch)
{
    Json files = Json::array();
    for (const FileChange &file : preview.changes.files) {
        const char *survivor = file.before.exists() ? "modified" : "added";
        files.push_back(
            {{"path", relativeTo(folder, file.path)}, {"status", file.after.exists() ? survivor : "deleted"}});
    }
    Json ignored = Json::object();
    for (const auto &[place, count] : preview.ignored.asKeyValueRange())
        ignored[place.toStdString()] = count;
    const bool exited = preview.result.end == CommandResult::End::Exited;
    Json data{{"exit_code", exited ? Json(preview.result.exitCode) : Json()},
              {"output", preview.result.output},
              {"files", files},
              {"ignored", ignored},
              {"withheld", preview.withheld}};
    data.update(patchToJson(patch));
    return data;
}

Result<Report> previewWords(const Arguments &arguments)
{
    const Result<int> seconds =
        parseNumber(arguments.flags.value("--timeout", QString::number(LongestPreviewSeconds)), 1);
    if (!seconds)
        return Report{.exit = Exit::usage("--timeout: " + seconds.error().message)};
    registerKnownKeys(loadConfig().value_or(Config()));
    QStringList words = arguments.operands;
    std::ranges::transform(words, words.begin(), shellQuoted);
    const QString folder = QDir::current().canonicalPath();
    const Interruptions interruptions;
    const Result<Preview> preview =
        previewCommand({.command = {words.join(u' '), folder, *seconds}}, {}, interruptions.token());
    const Result<QByteArray> patch = preview ? gitPatchFor(preview->changes, folder) : failure(preview.error());
    if (!patch)
        return Report{.exit = interruptions.exit().value_or(Exit::failed(patch.error()))};

    if (!arguments.flags.contains("--json")) {
        printPrompt(preview->result.output);
        for (const QString &sentence : describeOmissions(*preview))
            printNote(sentence);
        printNote(Tr::tr("%n path(s) would change. A preview has no network, and sees nothing outside the project.",
                         nullptr, static_cast<int>(preview->changes.files.size())));
        if (const Result<> printed = StreamPrinter(StreamPrinter::Stream::Output).print(*patch); !printed)
            return Report{.exit = Exit::outputLost(printed.error())};
    }
    const int code = preview->result.exitCode;
    const Exit exit = preview->result.end == CommandResult::End::TimedOut
                          ? Exit::timeout(*seconds)
                          : Exit{code, code == 0 ? "completed" : "error"};
    return Report{.data = previewToJson(*preview, folder, *patch), .exit = exit};
}

} // namespace

Subcommand previewSubcommand()
{
    const QList<Flag> flags{{"--timeout", "SECONDS", Tr::tr("End the command after this long (default: 120)")}};
    return {"preview",
            Tr::tr("Print what a command would change, as a patch"),
            {{"", "-- COMMAND...", Tr::tr("Run it on an overlay; exits with its code"), previewWords, flags}}};
}

} // namespace gatehouse
