#include "services/gate/Policy.h"

#include "models/Overloaded.h"
#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Translations.h"
#include "services/gate/CommandCoverage.h"
#include "services/gate/McpRules.h"
#include "services/gate/SavedRules.h"
#include "services/modes/Routine.h"
#include "services/net/HostList.h"
#include "services/script/ScriptTool.h"

#include <QDir>
#include <QRegularExpression>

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
    const PathRules paths = policy.paths.within(policy.files);
    const auto isSecret = [&](const FileChange &file) { return paths.isSecret(file.path); };
    const auto isProtected = [&](const FileChange &file) { return paths.isProtected(file.path); };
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

std::optional<Concern> concernAbout(const Action &action, const Policy &policy)
{
    if (const auto *read = action.as<SecretRead>())
        return secretFile(read->path);
    const auto *changes = action.as<ChangeSet>();
    return changes ? gravestConcern(*changes, policy) : std::nullopt;
}

Verdict allowedBy(const QString &rule)
{
    return {.kind = Verdict::Kind::Allow, .rule = rule};
}

Verdict needsPerson(const Concern &concern, const Policy &policy)
{
    if (policy.mode != Mode::Headless)
        return {.kind = Verdict::Kind::Ask, .reason = concern.reason};
    return {.kind = Verdict::Kind::Deny,
            .rule = concern.rule,
            .explanation = concern.description + ". That needs a person's approval, which a headless run cannot ask "
                                                 "for; no flag allows it, not even --allow-fs-tools.",
            .reason = concern.reason};
}

/// A headless run goes by its flags alone, so that what it may do can be read off its command line. The exception is
/// trust in an MCP tool, which no flag can bind to a definition.
QList<Rule> allowRulesOf(const Policy &policy)
{
    QList<Rule> rules = policy.saved;
    rules.removeIf([](const Rule &rule) { return rule.stance != Rule::Stance::Allow; });
    if (traitsOf(policy.profile).needsClosedNetwork)
        rules.append({.kind = Rule::Kind::ClosedSandbox});
    if (policy.mode == Mode::Headless)
        rules.removeIf([](const Rule &rule) { return rule.kind != Rule::Kind::McpTool; });
    return rules;
}

std::optional<Rule> allowRuleFor(const Action &action, const Policy &policy, std::optional<Rule::Kind> kind = {})
{
    for (const Rule &rule : allowRulesOf(policy)) {
        if (kind.value_or(rule.kind) == rule.kind &&
            allowRuleCovers(rule, action, policy.files.folder(), policy.isolation))
            return rule;
    }
    return std::nullopt;
}

bool isAcceptedCheck(const Action &action, const Policy &policy)
{
    const auto *command = action.as<Command>();
    return command != nullptr && command->folder == policy.files.folder() &&
           policy.goal.hasAcceptedCheck(command->text);
}

QString describeToModel(const Rule &rule)
{
    const InEnglish forTheModel;
    return rule.describe();
}

/// A change names its files with links resolved, so a rule for a path that leads through a link holds for its target.
RuleMatch denyMatchThroughLinks(Rule rule, const Action &action, const WorkspaceReader &files)
{
    const RuleMatch asWritten = denyRuleMatch(rule, action, files.folder());
    if (asWritten != RuleMatch::No || rule.kind != Rule::Kind::PathPattern || action.as<ChangeSet>() == nullptr)
        return asWritten;
    static const QRegularExpression special(R"(([*?[\]{}\\]))");
    const qsizetype wildcard = rule.pattern.indexOf(special);
    const qsizetype plain = wildcard < 0 ? rule.pattern.size() : rule.pattern.lastIndexOf(u'/', wildcard);
    if (plain <= 0)
        return asWritten;
    const QString named = QDir::cleanPath(QDir(files.folder()).filePath(rule.pattern.first(plain)));
    QString target = files.resolve(named).value_or(named);
    if (target == named)
        return asWritten;
    rule.pattern.replace(0, plain, target.replace(special, R"(\\1)"));
    return denyRuleMatch(rule, action, files.folder());
}

std::optional<Verdict> byDenyRules(const Action &action, const Policy &policy)
{
    const Rule *unclear = nullptr;
    for (const Rule &rule : policy.saved) {
        const RuleMatch match =
            rule.stance == Rule::Stance::Deny ? denyMatchThroughLinks(rule, action, policy.files) : RuleMatch::No;
        if (match == RuleMatch::Yes) {
            return Verdict{.kind = Verdict::Kind::Deny,
                           .rule = Tr::tr("deny %1").arg(rule.describe()),
                           .explanation =
                               "The user has a rule against " + describeToModel(rule) + ". Do not try another way.",
                           .reason = AskReason::DenyRule};
        }
        unclear = match == RuleMatch::Unclear ? &rule : unclear;
    }
    // The user has already read exactly this command, and allowed it.
    if (unclear == nullptr || isAcceptedCheck(action, policy) || allowRuleFor(action, policy, Rule::Kind::ExactCommand))
        return std::nullopt;
    const QString doubt = "It is not plain whether the user's rule against " + describeToModel(*unclear) + " applies";
    return needsPerson({AskReason::DenyRule, "a deny rule may apply", doubt}, policy);
}

std::optional<Verdict> bySavedPrefixes(const Command &command, const Policy &policy)
{
    CommandRules prefixes = policy.commands;
    for (const Rule &rule : allowRulesOf(policy)) {
        if (rule.kind == Rule::Kind::CommandPrefix)
            (void)prefixes.addPrefix(rule.pattern); // a damaged one allows nothing
    }
    if (prefixes.entries() == policy.commands.entries())
        return std::nullopt;
    const Result<QStringList> used = rulesCovering(command, prefixes, policy.files, policy.paths);
    return used ? std::optional(allowedBy(Tr::tr("always allow %1").arg(used->join(", ")))) : std::nullopt;
}

std::optional<Verdict> byAllowRules(const Action &action, const Policy &policy)
{
    if (const auto *command = action.as<Command>()) {
        if (isAcceptedCheck(action, policy))
            return allowedBy(Tr::tr("accepted check"));
        if (const Result<QStringList> rules = rulesCovering(*command, policy.commands, policy.files, policy.paths))
            return allowedBy("-S " + rules->join(", "));
        if (std::optional<Verdict> allowed = bySavedPrefixes(*command, policy))
            return allowed;
    }
    if (const std::optional<Rule> rule = allowRuleFor(action, policy))
        return allowedBy(Tr::tr("always allow %1").arg(rule->describe()));
    if (const QString host = hostOf(action); !host.isEmpty()) {
        if (const QString entry = entryCoveringHost(policy.webHosts, host); !entry.isEmpty())
            return allowedBy("--allow-web " + entry);
    }
    if (const auto *call = action.as<McpCall>()) {
        if (const QString entry = entryCoveringMcp(policy.mcpTools, *call); !entry.isEmpty())
            return allowedBy("--allow-mcp " + entry);
    }
    return std::nullopt;
}

Verdict refuseCommand(const Command &command, const Policy &policy)
{
    QString explanation = "A headless run executes only what -S (--shell-allow-list) allows.";
    if (const auto rules = rulesCovering(command, policy.commands, policy.files, policy.paths); !rules)
        explanation += ' ' + rules.error().message;
    if (const QStringList entries = policy.commands.entries(); !entries.isEmpty())
        explanation += " The list is: " + entries.join(", ") + '.';
    return {.kind = Verdict::Kind::Deny, .rule = "not in -S", .explanation = explanation};
}

Verdict refuseHost(const QString &host)
{
    return {.kind = Verdict::Kind::Deny,
            .rule = "not in --allow-web",
            .explanation =
                "A headless run reaches only the hosts that --allow-web lists, and " + host + " is not one."};
}

Verdict refuseMcpCall(const McpCall &call)
{
    return {.kind = Verdict::Kind::Deny,
            .rule = "not in --allow-mcp",
            .explanation = "A headless run calls only the MCP tools that --allow-mcp lists, or that the user has "
                           "trusted as they are defined now. This one would take --allow-mcp " +
                           mcpToolOf(call) + '.'};
}

Verdict headlessVerdict(const Action &action, const Policy &policy)
{
    // A file tool that the flag leaves out is refused before it is prepared. Nothing is gained by refusing a
    // delegation: each of the subagent's own actions is judged in turn.
    return std::visit(Overloaded{[](const ChangeSet &) { return allowedBy("--allow-fs-tools"); },
                                 [&](const Command &command) { return refuseCommand(command, policy); },
                                 [](const WebRequest &request) { return refuseHost(request.host()); },
                                 [](const WebSearch &search) { return refuseHost(search.host()); },
                                 [](const McpCall &call) { return refuseMcpCall(call); },
                                 [](const Delegation &) { return allowedBy("headless delegation"); },
                                 [&](const SecretRead &read) { return needsPerson(secretFile(read.path), policy); }},
                      action.effect());
}

Verdict autoVerdict(const Action &action, const Policy &policy)
{
    if (policy.isolation != Isolation::None)
        return {.kind = Verdict::Kind::Ask};
    if (const auto *changes = action.as<ChangeSet>();
        changes != nullptr && isOrdinarySourceEdit(*changes, policy.files.folder()))
        return allowedBy(Tr::tr("Auto (routine edit)"));
    if (const auto *command = action.as<Command>(); command && isRoutineCommand(*command, policy.files, policy.paths))
        return allowedBy(Tr::tr("Auto (read-only Git)"));
    return {.kind = Verdict::Kind::Classify};
}

Verdict byMode(const Action &action, const Policy &policy)
{
    if (isScript(action.as<Delegation>())) // it can only compute, and each of its calls is judged in turn
        return allowedBy("--interpreter");
    switch (policy.mode) {
    case Mode::Auto:
        return autoVerdict(action, policy);
    case Mode::Yolo:
        return allowedBy("YOLO");
    case Mode::Headless:
        return headlessVerdict(action, policy);
    case Mode::Manual:
        break;
    }
    return {.kind = Verdict::Kind::Ask};
}

} // namespace

Verdict Policy::judge(const Action &action) const
{
    if (const std::optional<Verdict> denied = byDenyRules(action, *this))
        return *denied;
    if (const std::optional<Concern> concern = mode == Mode::Yolo ? std::nullopt : concernAbout(action, *this)) {
        const bool staysInSandbox =
            (concern->reason == AskReason::OutsideProject || concern->reason == AskReason::ReadOnlyFile) &&
            allowRuleFor(action, *this, Rule::Kind::ClosedSandbox);
        if (!staysInSandbox)
            return needsPerson(*concern, *this);
    }
    if (const std::optional<Verdict> allowed = byAllowRules(action, *this))
        return *allowed;
    return byMode(action, *this);
}

} // namespace gatehouse
