#include "app/commands/RewindVerb.h"

#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "models/history/RewindWording.h"
#include "services/diff/GitPatch.h"
#include "services/diff/Reshaping.h"
#include "services/history/ThreadHistory.h"
#include "services/store/ThreadStore.h"
#include "services/workspace/Paths.h"

#include <algorithm>
#include <ranges>

namespace gatehouse {
namespace {

/// The chapter that the flags name, or a usage error.
Result<Chapter> chooseChapter(const Arguments &arguments, const QList<Chapter> &chapters)
{
    if (arguments.flags.contains("--undo") == arguments.flags.contains("--turn"))
        return failure(Error::Invalid, Tr::tr("Give --turn N, or --undo."));
    if (arguments.flags.contains("--undo")) {
        const auto last = std::ranges::find_if(chapters | std::views::reverse, &Chapter::isRewind);
        return last == chapters.rend() ? failure(Error::Invalid, Tr::tr("This thread has no rewind to undo."))
                                       : Result<Chapter>(*last);
    }
    return parseNumber(arguments.flags.value("--turn"), 1).and_then([&chapters](int number) -> Result<Chapter> {
        if (const auto found = std::ranges::find(chapters, number, &Chapter::number); found != chapters.end())
            return *found;
        const auto count = std::ranges::count_if(chapters, [](const Chapter &chapter) { return chapter.number > 0; });
        return failure(Error::Invalid, Tr::tr("--turn: This thread has only %n message(s) of yours.", nullptr,
                                              static_cast<int>(count)));
    });
}

/// Leaves out the files in conflict, and names them.
ChangeSet withoutConflicts(const Undoing &undoing, const QString &folder, QStringList &names)
{
    Shaping files = withoutRenames(undoing.changes);
    for (qsizetype row = 0; row < files.size(); ++row) {
        if (undoing.conflicts.contains(files[row].proposed.path)) {
            setDropped(files, row, true);
            names.append(relativeTo(folder, files[row].proposed.path));
            printWarning(Tr::tr("%1 is left alone: you have since edited the same lines.").arg(oneLine(names.last())));
        }
    }
    return applyShaping(files, folder).value_or(ShapedChanges()).changes;
}

Result<Report> rewindThread(ThreadHistory &history, const ThreadInfo &thread, const Arguments &arguments)
{
    const QString only = arguments.flags.value("--only");
    if (arguments.flags.contains("--only") && only != "files" && only != "conversation")
        return Report{.exit = Exit::usage(Tr::tr("--only is either files or conversation."))};
    const Result<Chapter> chapter = chooseChapter(arguments, history.chapters());
    if (!chapter)
        return Report{.exit = Exit::usage(chapter.error().message)};
    const Result<Undoing> undoing = only == "conversation" ? Undoing() : history.planRewind(chapter->sequence);
    if (!undoing)
        return failure(undoing.error());
    std::ranges::for_each(undoing->warnings, printWarning);
    QStringList conflicts;
    const ChangeSet changes = withoutConflicts(*undoing, thread.workingFolder(), conflicts);
    const Result<QByteArray> patch = gitPatchFor(changes, thread.workingFolder());
    if (!patch)
        return failure(patch.error());

    const bool asJson = arguments.flags.contains("--json");
    if (const Result<> printed = asJson ? Result<>() : StreamPrinter(StreamPrinter::Stream::Output).print(*patch);
        !printed)
        return Report{.exit = Exit::outputLost(printed.error())};
    const bool applies = arguments.flags.contains("--yes");
    const Rewound rewind{.to = chapter->sequence,
                         .conversation = only != "files",
                         .files = changes.files.size(),
                         .quote = chapter->isRewind ? QString() : quoteOf(chapter->text)};
    if (const Result<> done = applies ? history.rewind(changes, rewind, history.sequence()) : Result<>(); !done)
        return failure(done.error());
    if (!asJson)
        printNote(applies ? oneLine(describeRewind(rewind)) : Tr::tr("Nothing was changed. Add --yes to rewind."));
    Json data{
        {"thread_id", thread.id}, {"applied", applies}, {"conflicts", conflicts}, {"warnings", undoing->warnings}};
    data.update(patchToJson(*patch));
    return Report{.data = data};
}

Result<Report> rewindNamed(const Arguments &arguments)
{
    return withStore([&](const ThreadStore &store) { return store.find(arguments.operands.first()); })
        .and_then([&](const ThreadInfo &thread) {
            return ThreadHistory::open(thread, {}).and_then([&](const std::unique_ptr<ThreadHistory> &history) {
                return rewindThread(*history, thread, arguments);
            });
        });
}

} // namespace

Verb rewindVerb()
{
    return {"rewind",
            "ID",
            Tr::tr("Print the patch back to an earlier message"),
            rewindNamed,
            {{"--turn", "N", Tr::tr("To just before your Nth message")},
             {"--undo", "", Tr::tr("To just before the last rewind")},
             {"--only", "WHAT", Tr::tr("files or conversation (default: both)")},
             {"--yes", "", Tr::tr("Do it")}}};
}

} // namespace gatehouse
