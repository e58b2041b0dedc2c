#include "services/gate/SavedRules.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/gate/CommandKinds.h"
#include "services/gate/CommandRules.h"
#include "services/modes/Routine.h"
#include "services/net/HostList.h"
#include "services/tools/Glob.h"
#include "services/workspace/Paths.h"

namespace gatehouse {
namespace {

RuleMatch yesIf(bool matches)
{
    return matches ? RuleMatch::Yes : RuleMatch::No;
}

/// `rm` also stands for `/bin/rm`. `git push` is unclear for `git -C . push`, as options may come between.
RuleMatch startsWithWords(const SimpleCommand &command, const SimpleCommand &denied)
{
    if (command.first().pattern)
        return RuleMatch::Unclear;
    const auto isWord = [](const ShellWord &word, const ShellWord &wanted) {
        return word.text.section(u'/', -1) == wanted.text.section(u'/', -1);
    };
    if (std::ranges::equal(command.mid(0, denied.size()), denied, isWord))
        return RuleMatch::Yes;
    if (isWrapper(command))
        return RuleMatch::Unclear;

    // A launcher's arguments, as in `find -exec rm` or `uv run rm`, may name the program too.
    auto next = denied.begin();
    for (const ShellWord &word : command) {
        if (next != denied.end() && (isWord(word, *next) || (word.pattern && next != denied.begin())))
            ++next;
    }
    return next == denied.end() ? RuleMatch::Unclear : RuleMatch::No;
}

RuleMatch commandMatch(const Rule &rule, const Command &command)
{
    const bool isExact = rule.kind == Rule::Kind::ExactCommand;
    if (isExact && command.text == rule.pattern)
        return RuleMatch::Yes;
    const std::optional<QList<SimpleCommand>> line = parseSimpleCommands(command.text);
    const std::optional<QList<SimpleCommand>> denied = parseSimpleCommands(rule.pattern);
    if (!line)
        return RuleMatch::Unclear;
    if (!denied || denied->size() != 1)
        return isExact ? RuleMatch::No : RuleMatch::Unclear;

    RuleMatch match = RuleMatch::No;
    for (const SimpleCommand &simple : *line)
        match = std::max(match, isExact ? yesIf(simple == denied->first()) : startsWithWords(simple, denied->first()));
    return match;
}

bool matchesPath(const Glob &glob, const QString &path, const QString &folder)
{
    return glob.matches(relativeTo(folder, path));
}

RuleMatch pathMatch(const Rule &rule, const Action &action, const QString &folder)
{
    const auto *changes = action.as<ChangeSet>();
    if (changes == nullptr)
        return RuleMatch::No;
    const Result<Glob> glob = Glob::parse(rule.pattern);
    if (!glob)
        return RuleMatch::Unclear;
    // A folder that matches takes all that it holds along.
    return yesIf(std::ranges::any_of(changes->files, [&](const FileChange &file) {
        for (QString path = file.path; path != folder && path != "/"; path = parentOf(path)) {
            if (matchesPath(*glob, path, folder))
                return true;
        }
        return false;
    }));
}

Result<QString> checkedPattern(const Rule &rule)
{
    const QString pattern = rule.pattern.trimmed();
    if (rule.kind == Rule::Kind::SourceEdits || rule.kind == Rule::Kind::ClosedSandbox)
        return QString();
    if (pattern.isEmpty())
        return failure(Error::Invalid, Tr::tr("Say what the rule is about."));
    if (rule.kind == Rule::Kind::CommandPrefix)
        return CommandRules().addPrefix(pattern).map([&pattern] { return pattern; });
    if (rule.kind == Rule::Kind::PathPattern)
        return Glob::parse(pattern).map([&pattern](const Glob &) { return pattern; });
    return rule.kind == Rule::Kind::Host ? parseHostEntry(pattern) : rule.pattern;
}

} // namespace

QList<Rule> rulesOfThread(QList<Rule> rules, const ThreadInfo &thread)
{
    const Rule::Place here = thread.sandbox.isSet() ? Rule::Place::Sandbox : Rule::Place::Computer;
    rules.removeIf([&](const Rule &rule) {
        // What is denied in a project is denied in a thread on a part of it.
        const bool inProject =
            rule.stance == Rule::Stance::Deny ? isInside(thread.folder, rule.project) : thread.folder == rule.project;
        return (!rule.project.isEmpty() && !inProject) || (!rule.thread.isEmpty() && rule.thread != thread.id) ||
               (rule.place != Rule::Place::Anywhere && rule.place != here);
    });
    return rules;
}

RuleMatch denyRuleMatch(const Rule &rule, const Action &action, const QString &folder)
{
    if (rule.kind == Rule::Kind::PathPattern)
        return pathMatch(rule, action, folder);
    if (rule.kind != Rule::Kind::CommandPrefix && rule.kind != Rule::Kind::ExactCommand)
        return yesIf(allowRuleCovers(rule, action, folder, Isolation::None));
    const auto *command = action.as<Command>();
    return command ? commandMatch(rule, *command) : RuleMatch::No;
}

bool allowRuleCovers(const Rule &rule, const Action &action, const QString &folder, Isolation isolation)
{
    const auto *command = action.as<Command>();
    const auto *changes = action.as<ChangeSet>();
    switch (rule.kind) {
    case Rule::Kind::CommandPrefix:
        break;
    case Rule::Kind::ExactCommand:
        return command && command->text == rule.pattern &&
               command->folder == (rule.folder.isEmpty() ? folder : rule.folder);
    case Rule::Kind::SourceEdits:
        return changes && isOrdinarySourceEdit(*changes, folder);
    case Rule::Kind::PathPattern: {
        const Result<Glob> glob = Glob::parse(rule.pattern);
        const auto matches = [&](const FileChange &file) { return matchesPath(*glob, file.path, folder); };
        return changes && glob && std::ranges::all_of(changes->files, matches);
    }
    case Rule::Kind::Host:
        return !hostOf(action).isEmpty() && !entryCoveringHost({rule.pattern}, hostOf(action)).isEmpty();
    case Rule::Kind::ClosedSandbox:
        return (command || changes) && isolation == Isolation::ClosedSandbox;
    }
    return false;
}

Result<Rule> checkedRule(Rule rule)
{
    if (rule.stance == Rule::Stance::Deny && rule.kind == Rule::Kind::ClosedSandbox)
        return failure(Error::Invalid, Tr::tr("A rule about a closed sandbox can only allow."));
    return checkedPattern(rule).map([&rule](const QString &pattern) {
        rule.pattern = pattern;
        return rule;
    });
}

QString hostOf(const Action &action)
{
    if (const auto *request = action.as<WebRequest>())
        return request->host();
    const auto *search = action.as<WebSearch>();
    return search ? search->host() : QString();
}

} // namespace gatehouse
