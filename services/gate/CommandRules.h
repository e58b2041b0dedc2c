#pragma once

#include "models/Result.h"
#include "services/gate/ShellParser.h"

namespace gatehouse {

/// Word prefixes that let a command run unasked: `git status` covers `git status -s`.
class CommandRules {
public:
    /// Takes the entries of `-S` or `shell.allow_list`, `recommended` and `all` among them. The error names a bad one.
    static Result<CommandRules> parse(const QStringList &entries);

    /// Adds one prefix, in which `all` and `recommended` are ordinary words.
    Result<> addPrefix(const QString &entry);

    /// Whether it is one of the programs of `recommended`, which write no file.
    static bool onlyReads(const QString &program);

    bool allowsAll() const { return m_all; }
    /// The longest rule that the command starts with, as its words; empty if there is none.
    QStringList prefixOf(const SimpleCommand &command) const;
    /// The rules as a person would list them.
    QStringList entries() const;

private:
    QList<QStringList> m_prefixes;
    bool m_all = false;
};

} // namespace gatehouse
