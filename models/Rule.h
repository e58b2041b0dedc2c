#pragma once

#include <QStringList>

namespace gatehouse {

/// A standing decision of the user's on every action of one sort.
struct Rule {
    enum class Stance { Allow, Deny };
    enum class Kind {
        CommandPrefix, ///< Commands that start with the words of `pattern`.
        ExactCommand,  ///< The command `pattern`, byte for byte, in `folder`.
        SourceEdits,   ///< Edits of ordinary source files.
        PathPattern,   ///< Changes to the files that the glob `pattern` matches.
        Host,          ///< Requests to the host `pattern`.
        ClosedSandbox, ///< File tools and commands in a sandbox whose network is off or limited to a list.
        McpTool,       ///< Calls of `server/tool`. To allow, `folder` holds the digest of the tool's definition.
    };
    enum class Place { Computer, Sandbox, Anywhere };

    Stance stance = Stance::Allow;
    Kind kind = Kind::CommandPrefix;
    QString pattern;
    QString folder;
    Place place = Place::Computer;
    QString project; ///< A thread's folder on this computer; empty for every project.
    QString thread;  ///< Empty for every thread.
    qint64 id = 0;   ///< 0 until it is stored.

    /// What it is about, to follow "allow" or "deny": `commands that start with “pytest”`.
    QString describe() const;

    bool operator==(const Rule &) const = default;
};

enum class RuleScope { Thread, Project };

/// One way to always allow an action under review. A line of several commands may need a rule for each.
struct RuleOffer {
    QList<Rule> rules;      ///< With no project or thread yet.
    QStringList alsoCovers; ///< The other calls of the same review that these rules would allow.

    QString describe() const;

    bool operator==(const RuleOffer &) const = default;
};

/// Names one of an item's offers, so that an answer can save nothing but what was shown.
struct RuleChoice {
    qsizetype offer = 0;
    RuleScope scope = RuleScope::Thread;

    bool operator==(const RuleChoice &) const = default;
};

} // namespace gatehouse
