#include "app/commands/RewindVerb.h"
#include "app/commands/Subcommand.h"
#include "app/terminal/Output.h"
#include "app/terminal/SandboxText.h"
#include "models/Tr.h"
#include "services/base/Masking.h"
#include "services/llm/Connect.h"
#include "services/reports/ThreadExport.h"
#include "services/reports/ThreadText.h"
#include "services/store/EventJson.h"
#include "services/store/ThreadStore.h"

#include <QDir>

namespace gatehouse {
namespace {

constexpr qsizetype ListedTitleLength = 50;

Json threadToJson(const ThreadInfo &thread)
{
    return {{"thread_id", thread.id},
            {"title", thread.title},
            {"folder", thread.folder},
            {"model", thread.model},
            {"agent", thread.agent},
            {"profile", traitsOf(thread.profile).name},
            {"sandbox", thread.sandbox.isSet() ? Json(thread.sandbox.name) : Json()},
            {"created", thread.created.toUTC().toString(Qt::ISODateWithMs)},
            {"updated", thread.updated.toUTC().toString(Qt::ISODateWithMs)},
            {"usage", usageToJson(thread.usage)}};
}

Report threadTable(const QList<ThreadInfo> &threads)
{
    Json data = Json::array();
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("UPDATED"), Tr::tr("TITLE"), Tr::tr("FOLDER")}};
    for (const ThreadInfo &thread : threads) {
        data.push_back(threadToJson(thread));
        rows.append(QStringList{thread.id.section('-', 0, 0), localTimeText(thread.updated),
                                oneLine(thread.title, ListedTitleLength), oneLine(thread.folder)});
    }
    return {threads.isEmpty() ? Tr::tr("There are no threads.") + '\n' : alignColumns(rows), data};
}

/// A folder that is gone can still have threads.
QString folderToMatch(const QString &typed)
{
    const QDir folder(typed.isEmpty() ? "." : typed);
    return folder.exists() ? folder.canonicalPath() : QDir::cleanPath(folder.absolutePath());
}

Result<Report> listThreads(const Arguments &arguments)
{
    const Result<int> limit = parseNumber(arguments.flags.value("--limit", "20"), 1);
    if (!limit)
        return Report{.exit = Exit::usage("-n/--limit: " + limit.error().message)};
    const QString order = arguments.flags.value("--sort", "updated");
    if (order != "updated" && order != "created")
        return Report{.exit = Exit::usage(Tr::tr("--sort: The order is either updated or created."))};

    const QString agent = arguments.flags.value("--agent");
    ThreadFilter filter{.limit = order == "updated" && agent.isEmpty() ? *limit : -1};
    if (arguments.flags.contains("--cwd"))
        filter.folder = folderToMatch(arguments.flags["--cwd"]);
    return withStore([&](const ThreadStore &store) { return store.list(filter); }).map([&](QList<ThreadInfo> threads) {
        threads.removeIf([&agent](const ThreadInfo &thread) { return !agent.isEmpty() && thread.agent != agent; });
        if (order == "created")
            std::ranges::sort(threads, std::greater(), &ThreadInfo::created);
        return threadTable(threads.mid(0, *limit));
    });
}

Result<Report> reportThread(const QString &id, QString (*render)(const ThreadInfo &, const QList<Event> &))
{
    return withStore([&](const ThreadStore &store) -> Result<Report> {
        const Result<ThreadInfo> thread = store.find(id);
        const Result<QList<Event>> events =
            thread ? store.eventsAfter(thread->id).and_then(withoutSecrets) : failure(thread.error());
        if (!events)
            return failure(events.error());
        Json data = threadToJson(*thread);
        std::ranges::transform(*events, std::back_inserter(data["events"] = Json::array()), eventToJson);
        QList<Event> inForce = *events;
        inForce.removeIf(std::mem_fn(&Event::rewound));
        return Report{render(*thread, inForce), data};
    });
}

Result<Report> showThread(const Arguments &arguments)
{
    return reportThread(arguments.operands.first(), threadAsText);
}

Result<Report> exportThread(const Arguments &arguments)
{
    return reportThread(arguments.operands.first(), threadAsMarkdown);
}

Report withSandboxesReleased(Report report, const QString &threadId)
{
    const Result<QList<SandboxRemoval>> removals = releaseSandboxesOf(threadId, {});
    if (!removals)
        report.exit = Exit::failed(removals.error());
    for (const SandboxRemoval &removal : removals.value_or(QList<SandboxRemoval>())) {
        report.text += removal.describe() + '\n';
        report.data["sandboxes"].push_back(removalToJson(removal));
    }
    return report;
}

Result<Report> deleteThread(const Arguments &arguments)
{
    return withStore([&](ThreadStore &store) -> Result<Report> {
        const Result<ThreadInfo> thread = store.find(arguments.operands.first());
        if (!thread)
            return failure(thread.error());
        const bool dryRun = arguments.flags.contains("--dry-run");
        if (const Result<> removed = dryRun ? Result<>() : store.remove(thread->id); !removed)
            return failure(removed.error());
        const QString line = dryRun ? Tr::tr("Would delete thread %1: %2") : Tr::tr("Deleted thread %1: %2");
        const Report report{line.arg(thread->id, oneLine(thread->title)) + '\n',
                            {{"thread_id", thread->id}, {"deleted", !dryRun}, {"sandboxes", Json::array()}}};
        return dryRun ? report : withSandboxesReleased(report, thread->id);
    });
}

} // namespace

Subcommand threadsCommand()
{
    const QList<Flag> listFlags{{"-n,--limit", "N", Tr::tr("How many (default: 20)")},
                                {"--cwd", "[DIR]", Tr::tr("Only those of DIR, or of this folder")},
                                {"--agent", "NAME", Tr::tr("Only those of this agent")},
                                {"--sort", "ORDER", Tr::tr("updated (default) or created")}};
    const QList<Flag> deleteFlags{{"--dry-run", "", Tr::tr("Only say which")}};
    return {"threads",
            Tr::tr("List, read, export and delete stored threads"),
            {{"list,ls", "", Tr::tr("List threads, newest first"), listThreads, listFlags},
             {"show", "ID", Tr::tr("Print the conversation"), showThread},
             {"export", "ID", Tr::tr("Print all of it as Markdown, or with --json"), exportThread},
             {"delete", "ID", Tr::tr("Delete a thread for good"), deleteThread, deleteFlags},
             rewindVerb()}};
}

} // namespace gatehouse
