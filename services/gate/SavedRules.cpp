#include "services/gate/SavedRules.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/gate/CommandKinds.h"
#include "services/gate/CommandRules.h"
#include "services/gate/McpRules.h"
#include "services/modes/Routine.h"
#include "services/net/HostList.h"
#include "services/snapshots/FolderScan.h"
#include "services/tools/Glob.h"
#include "services/workspace/Paths.h"

#include <QDir>

namespace gatehouse {
namespace {

RuleMatch yesIf(bool matches)
{
    return matches ? RuleMatch::Yes : RuleMatch::No;
}

/// `rm` also stands for `/bin/rm`.
SimpleCommand withBareProgram(SimpleCommand command)
{
    command.first().text = command.first().text.section(u'/', -1);
    return command;
}

/// Whether it could run the denied words without starting with them, as `git -C . push` and `uv run git push` do.
bool couldHide(const SimpleCommand &command, const SimpleCommand &denied)
{
    const auto namesWrapper = [](const ShellWord &word) { return word.text != "." && isWrapper({word}); };
    if (command.first().pattern || isWrapper(command) ||
        (!CommandRules::onlyReads(command.first().text) && std::ranges::any_of(command, namesWrapper))) {
        return true;
    }
    auto next = denied.begin();
    for (const ShellWord &word : command) {
        const bool atProgram = next == denied.begin();
        if (next != denied.end() &&
            (atProgram ? word.text.section(u'/', -1) == next->text : word.pattern || word == *next))
            ++next;
    }
    return next == denied.end();
}

RuleMatch wordsMatch(const SimpleCommand &command, const SimpleCommand &denied, bool isExact)
{
    if (command.mid(0, denied.size()) == denied)
        return yesIf(!isExact || command == denied);
    return couldHide(command, denied) ? RuleMatch::Unclear : RuleMatch::No;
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
    if (!denied || (denied->size() != 1 && !isExact))
        return isExact ? RuleMatch::No : RuleMatch::Unclear;
    // Of several denied commands each must be in the line, and even then they may be joined in another way.
    RuleMatch weakest = denied->size() == 1 ? RuleMatch::Yes : RuleMatch::Unclear;
    for (const SimpleCommand &part : *denied) {
        RuleMatch match = RuleMatch::No;
        for (const SimpleCommand &simple : *line)
            match = std::max(match, wordsMatch(withBareProgram(simple), withBareProgram(part), isExact));
        weakest = std::min(weakest, match);
    }
    return weakest;
}

/// Each way in which a person might name the file or a folder that holds it. `inner` leads from the rule's project to
/// the working folder.
QStringList namesOf(const QString &path, const QString &folder, const QString &inner)
{
    QStringList names{path};
    if (isInside(path, folder)) {
        const QString inProject = QDir::cleanPath(u'/' + inner + u'/' + relativeTo(folder, path));
        names << relativeTo(folder, path) << inProject.sliced(1) << inProject;
    }
    for (const QString &name : QStringList(names))
        names += foldersAbove(name);
    // A bare name must not match a folder that holds the whole project.
    names.removeIf([&folder](const QString &name) { return QString(folder + u'/').startsWith(name + u'/'); });
    return names;
}

RuleMatch pathMatch(const Rule &rule, const Action &action, const QString &folder)
{
    const auto *changes = action.as<ChangeSet>();
    if (changes == nullptr)
        return RuleMatch::No;
    const Result<Glob> glob = Glob::parse(rule.pattern);
    if (!glob)
        return RuleMatch::Unclear;
    return yesIf(std::ranges::any_of(changes->files, [&](const FileChange &file) {
        QStringList names = namesOf(file.path, folder, rule.folder);
        // A whole path may well name the project, or a folder around it.
        if (rule.pattern.startsWith(u'/'))
            names += foldersAbove(file.path);
        return std::ranges::any_of(names, std::bind_front(&Glob::matches, *glob));
    }));
}

Result<QString> checkedPathPattern(QString pattern, Rule::Stance stance)
{
    if (pattern.startsWith("~/"))
        pattern.replace(0, 1, QDir::homePath());
    if (pattern.startsWith(u'/') && stance == Rule::Stance::Allow)
        return failure(Error::Invalid, Tr::tr("Start the pattern at the working folder, as in src/**."));
    if (pattern.endsWith(u'/'))
        pattern += "**";
    return Glob::parse(pattern).map([&pattern](const Glob &) { return pattern; });
}

Result<QString> checkedPattern(const Rule &rule)
{
    QString pattern = rule.pattern.trimmed();
    if (rule.kind == Rule::Kind::SourceEdits || rule.kind == Rule::Kind::ClosedSandbox)
        return QString();
    if (pattern.isEmpty())
        return failure(Error::Invalid, Tr::tr("Say what the rule is about."));
    if (rule.kind == Rule::Kind::CommandPrefix)
        return CommandRules().addPrefix(pattern).map([&pattern] { return pattern; });
    if (rule.kind == Rule::Kind::PathPattern)
        return checkedPathPattern(pattern, rule.stance);
    if (rule.kind == Rule::Kind::McpTool && !pattern.contains(u'/'))
        return failure(Error::Invalid, Tr::tr("Name the server and the tool, as in github/create_issue or github/*."));
    if (rule.kind == Rule::Kind::McpTool)
        return pattern;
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
        // An MCP server is on this computer, wherever the thread works.
        const bool deniesMcpHere = rule.kind == Rule::Kind::McpTool && rule.stance == Rule::Stance::Deny &&
                                   rule.place == Rule::Place::Computer;
        return (!rule.project.isEmpty() && !inProject) || (!rule.thread.isEmpty() && rule.thread != thread.id) ||
               (rule.place != Rule::Place::Anywhere && rule.place != here && !deniesMcpHere);
    });
    for (Rule &rule : rules) {
        if (rule.kind == Rule::Kind::PathPattern && !rule.project.isEmpty())
            rule.folder = thread.folder.sliced(rule.project.size());
    }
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
        return command != nullptr && command->text == rule.pattern &&
               command->folder == (rule.folder.isEmpty() ? folder : rule.folder);
    case Rule::Kind::SourceEdits:
        return changes != nullptr && isOrdinarySourceEdit(*changes, folder);
    case Rule::Kind::PathPattern: {
        const Result<Glob> glob = Glob::parse(rule.pattern);
        const auto matches = [&](const FileChange &file) { return glob->matches(relativeTo(folder, file.path)); };
        return changes != nullptr && glob && std::ranges::all_of(changes->files, matches);
    }
    case Rule::Kind::Host:
        return !hostOf(action).isEmpty() && !entryCoveringHost({rule.pattern}, hostOf(action)).isEmpty();
    case Rule::Kind::ClosedSandbox:
        return (command != nullptr || changes != nullptr) && isolation == Isolation::ClosedSandbox;
    case Rule::Kind::McpTool:
        return action.as<McpCall>() != nullptr && mcpRuleCovers(rule, *action.as<McpCall>());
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
