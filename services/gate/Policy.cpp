#include "services/gate/Policy.h"

#include "models/Overloaded.h"
#include "services/base/Folders.h"
#include "services/gate/CommandCoverage.h"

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

std::optional<Concern> gravestConcern(const ChangeSet &changes, const Policy &policy)
{
    const auto find = [&changes](const auto &applies) {
        const auto found = std::ranges::find_if(changes.files, applies);
        return found == changes.files.end() ? nullptr : &*found;
    };
    const QString project = policy.files.folder();

    if (const FileChange *file = find([&](const FileChange &f) { return policy.paths.isSecret(f.path); }))
        return secretFile(file->path);
    if (const FileChange *file = find([&](const FileChange &f) { return policy.paths.isProtected(f.path); }))
        return Concern{AskReason::ProtectedPath, "protected path", file->path + " is a protected path"};
    if (const FileChange *file =
            find([&](const FileChange &f) { return f.path == project || !isInside(f.path, project); }))
        return Concern{AskReason::OutsideProject, "outside the project", file->path + " is not inside the project"};
    // A folder's deletion is judged by the folder: tools leave read-only files all over their caches.
    if (const FileChange *file = find([&](const FileChange &f) {
            const bool inDeletedFolder = f.path != changes.files.first().path && !f.after.exists() &&
                                         isInside(f.path, changes.files.first().path);
            return f.before.type == FileState::Type::File && (f.before.mode & S_IWUSR) == 0 && !inDeletedFolder;
        })) {
        return Concern{AskReason::ReadOnlyFile, "read-only file", file->path + " is read-only"};
    }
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

} // namespace

Verdict Policy::judge(const Action &action) const
{
    return std::visit(Overloaded{[this](const ChangeSet &changes) { return judgeChanges(changes, *this); },
                                 [this](const Command &command) { return judgeCommand(command, *this); },
                                 [this](const SecretRead &read) { return needsPerson(secretFile(read.path), mode); }},
                      action.effect());
}

} // namespace gatehouse
