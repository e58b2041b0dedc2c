// Which thread a command line means.

#include "app/cli/CommandLine.h"
#include "models/Tr.h"
#include "services/store/ThreadStore.h"

#include <QDir>

namespace gatehouse {
namespace {

bool mayUseAgent(const ThreadInfo &thread, const QString &agent)
{
    return agent.isEmpty() || thread.agent == agent;
}

Result<ThreadInfo> findStoredThread(const ThreadStore &store, const QString &id, const QString &folder,
                                    const QString &agent)
{
    if (!id.isEmpty())
        return store.find(id);
    return store.list({.folder = folder, .limit = agent.isEmpty() ? 1 : -1}).and_then([&](QList<ThreadInfo> newest) {
        newest.removeIf([&agent](const ThreadInfo &thread) { return !mayUseAgent(thread, agent); });
        if (!newest.isEmpty())
            return Result<ThreadInfo>(newest.first());
        const QString problem = Tr::tr("%1 has no thread to resume. Leave out -r to start one.").arg(folder);
        return Result<ThreadInfo>(failure(Error::NotFound, problem));
    });
}

} // namespace

Result<ThreadInfo> chooseThread(const CommandLine &line)
{
    const QString folder = line.folder.isEmpty() ? QDir::currentPath() : line.folder;
    if (folder.isEmpty())
        return failure(Error::NotFound, Tr::tr("The current folder no longer exists. Change to another."));
    if (!line.resume) {
        ThreadInfo fresh = ThreadInfo::create(folder);
        fresh.profile = line.run.profile.value_or(fresh.profile);
        return fresh;
    }

    Result<ThreadInfo> thread = withStore(
        [&](const ThreadStore &store) { return findStoredThread(store, *line.resume, folder, line.run.agent); });
    if (thread && !line.folder.isEmpty() && thread->folder != line.folder) {
        return failure(Error::Conflict, Tr::tr("That thread works in %1, not in %2. Leave out the folder to resume it.")
                                            .arg(thread->folder, line.folder));
    }
    if (thread && line.run.profile.value_or(thread->profile) != thread->profile) {
        return failure(Error::Conflict, Tr::tr("That thread keeps its profile, %1. Leave out --profile to resume it.")
                                            .arg(traitsOf(thread->profile).name));
    }
    if (thread && !mayUseAgent(*thread, line.run.agent))
        return failure(Error::Conflict, Tr::tr("That thread keeps its own agent. Leave out -a to resume it."));
    return thread;
}

} // namespace gatehouse
