#include "services/gate/CommandRules.h"

#include "models/Tr.h"

namespace gatehouse {
namespace {

QStringList recommendedPrograms()
{
    return {"ls", "dir",    "cat",    "head",      "tail",  "grep",  "wc",    "strings",  "cut",
            "tr", "diff",   "md5sum", "sha256sum", "pwd",   "which", "uname", "hostname", "whoami",
            "id", "groups", "uptime", "nproc",     "lscpu", "lsmem", "ps"};
}

Result<QStringList> wordsOfEntry(const QString &entry)
{
    const std::optional<QList<SimpleCommand>> commands = parseSimpleCommands(entry);
    if (!commands || commands->size() != 1 || std::ranges::any_of(commands->first(), &ShellWord::pattern)) {
        return failure(Error::Invalid, Tr::tr("“%1” cannot be in the list of allowed commands. Give the first words of "
                                              "one command, such as “git status”, without wildcards or operators.")
                                           .arg(entry));
    }
    QStringList words;
    for (const ShellWord &word : commands->first())
        words.append(word.text);
    return words;
}

} // namespace

Result<CommandRules> CommandRules::parse(const QStringList &entries)
{
    CommandRules rules;
    for (const QString &untrimmed : entries) {
        const QString entry = untrimmed.trimmed();
        if (entry.compare("all", Qt::CaseInsensitive) == 0) {
            rules.m_all = true;
        } else if (entry.compare("recommended", Qt::CaseInsensitive) == 0) {
            for (const QString &program : recommendedPrograms())
                rules.m_prefixes.append({program});
        } else if (!entry.isEmpty()) {
            if (const Result<> added = rules.addPrefix(entry); !added)
                return failure(added.error());
        }
    }
    if (rules.m_all && !rules.m_prefixes.isEmpty())
        return failure(Error::Invalid, Tr::tr("“all” allows every command, so it must stand alone in the list."));
    return rules;
}

Result<> CommandRules::addPrefix(const QString &entry)
{
    return wordsOfEntry(entry).map([this](const QStringList &words) { m_prefixes.append(words); });
}

bool CommandRules::onlyReads(const QString &program)
{
    return recommendedPrograms().contains(program);
}

QStringList CommandRules::prefixOf(const SimpleCommand &command) const
{
    const auto same = [](const QString &ruleWord, const ShellWord &word) { return ShellWord{ruleWord} == word; };
    QStringList longest;
    for (const QStringList &prefix : m_prefixes) {
        if (prefix.size() > longest.size() && std::ranges::equal(prefix, command.mid(0, prefix.size()), same))
            longest = prefix;
    }
    return longest;
}

QStringList CommandRules::entries() const
{
    QStringList entries;
    for (const QStringList &prefix : m_prefixes)
        entries.append(prefix.join(' '));
    return m_all ? QStringList{"all"} : entries;
}

} // namespace gatehouse
