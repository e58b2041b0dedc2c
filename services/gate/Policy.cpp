#include "services/gate/Policy.h"

#include "models/Overloaded.h"
#include "services/base/Folders.h"
#include "services/gate/CommandCoverage.h"
#include "services/net/HostList.h"

#include <sys/stat.h>

namespace gatehouse {
namespace {

/// Something about a path that only a person may wave through.
struct Concern {
    AskReason reason;
    QString rule;
    QString description;
};

Concern secretFile(const QString &path)
{
    return {AskReason::SecretFile, "secret file", path + " is a secret file"};
}

/// A write to CLAUDE.md changes the agent's instructions if AGENTS.md is a link to it.
QStringList targetsOfProtectedLinks(const WorkspaceReader &files)
{
    QStringList targets;
    for (const QString &name : PathRules::protectedNames()) {
        if (const Result<QString> target = files.resolve(name); target && *target != files.folder() + '/' + name)
            targets.append(*target);
    }
    return targets;
}

bool changesReadOnlyFile(const FileChange &file, const ChangeSet &changes)
{
    // A folder's deletion is judged by the folder: tools leave read-only files all over their caches.
    const QString &first = changes.files.first().path;
    const bool inDeletedFolder = file.path != first && !file.after.exists() && isInside(file.path, first);
    return file.before.type == FileState::Type::File && (file.before.mode & S_IWUSR) == 0 && !inDeletedFolder;
}

std::optional<Concern> gravestConcern(const ChangeSet &changes, const Policy &policy)
{
    const QString project = policy.files.folder();
    const QStringList linked = targetsOfProtectedLinks(policy.files);
    const auto isSecret = [&](const FileChange &file) { return policy.paths.isSecret(file.path); };
    const auto isProtected = [&](const FileChange &file) {
        return policy.paths.isProtected(file.path) || std::ranges::any_of(linked, std::bind_front(isInside, file.path));
    };
    const auto isOutside = [&](const FileChange &file) {
        return file.path == project || !isInside(file.path, project);
    };
    const auto isReadOnly = [&](const FileChange &file) { return changesReadOnlyFile(file, changes); };
    const auto find = [&changes](const auto &applies) {
        const auto found = std::ranges::find_if(changes.files, applies);
        return found == changes.files.end() ? nullptr : &*found;
    };

    if (const FileChange *file = find(isSecret))
        return secretFile(file->path);
    if (const FileChange *file = find(isProtected))
        return Concern{AskReason::ProtectedPath, "protected path", file->path + " is a protected path"};
    if (const FileChange *file = find(isOutside))
        return Concern{AskReason::OutsideProject, "outside the project", file->path + " is not inside the project"};
    if (const FileChange *file = find(isReadOnly))
        return Concern{AskReason::ReadOnlyFile, "read-only file", file->path + " is read-only"};
    return std::nullopt;
}

Verdict needsPerson(const Concern &concern, Mode mode)
{
    if (mode == Mode::Manual)
        return {.kind = Verdict::Kind::Ask, .reason = concern.reason};
    return {.kind = Verdict::Kind::Deny,
            .rule = concern.rule,
            .explanation = concern.description + ". That needs a person's approval, which a headless run cannot ask "
                                                 "for; no flag allows it, not even --allow-fs-tools."};
}

Verdict judgeChanges(const ChangeSet &changes, const Policy &policy)
{
    if (const std::optional<Concern> concern = gravestConcern(changes, policy))
        return needsPerson(*concern, policy.mode);
    // A tool that the flag leaves out is refused before it is prepared.
    if (policy.mode == Mode::Headless)
        return {.kind = Verdict::Kind::Allow, .rule = "--allow-fs-tools"};
    return {.kind = Verdict::Kind::Ask};
}

Verdict judgeCommand(const Command &command, const Policy &policy)
{
    if (command.folder == policy.files.folder() && policy.goal.hasAcceptedCheck(command.text))
        return {.kind = Verdict::Kind::Allow, .rule = "accepted check"};
    const Result<QStringList> rules = rulesCovering(command, policy.commands, policy.files, policy.paths);
    if (rules)
        return {.kind = Verdict::Kind::Allow, .rule = "-S " + rules->join(", ")};
    if (policy.mode == Mode::Manual)
        return {.kind = Verdict::Kind::Ask};

    QString explanation = "A headless run executes only what -S (--shell-allow-list) allows. " + rules.error().message;
    if (const QStringList entries = policy.commands.entries(); !entries.isEmpty())
        explanation += " The list is: " + entries.join(", ") + '.';
    return {.kind = Verdict::Kind::Deny, .rule = "not in -S", .explanation = explanation};
}

Verdict judgeWeb(const QString &host, const Policy &policy)
{
    if (const QString entry = entryCoveringHost(policy.webHosts, host); !entry.isEmpty())
        return {.kind = Verdict::Kind::Allow, .rule = "--allow-web " + entry};
    if (policy.mode != Mode::Headless)
        return {.kind = Verdict::Kind::Ask};
    return {.kind = Verdict::Kind::Deny,
            .rule = "not in --allow-web",
            .explanation =
                "A headless run reaches only the hosts that --allow-web lists, and " + host + " is not one."};
}

/// Headless, nothing is gained by refusing: each of the subagent's own actions is judged in turn.
Verdict judgeDelegation(const Policy &policy)
{
    if (policy.mode == Mode::Headless)
        return {.kind = Verdict::Kind::Allow, .rule = "headless delegation"};
    return {.kind = Verdict::Kind::Ask};
}

} // namespace

Verdict Policy::judge(const Action &action) const
{
    return std::visit(Overloaded{[this](const ChangeSet &changes) { return judgeChanges(changes, *this); },
                                 [this](const Command &command) { return judgeCommand(command, *this); },
                                 [this](const WebRequest &request) { return judgeWeb(request.host(), *this); },
                                 [this](const WebSearch &search) { return judgeWeb(search.host(), *this); },
                                 [this](const Delegation &) { return judgeDelegation(*this); },
                                 [this](const SecretRead &read) { return needsPerson(secretFile(read.path), mode); }},
                      action.effect());
}

} // namespace gatehouse
