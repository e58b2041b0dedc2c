#pragma once

#include "app/cli/Arguments.h"
#include "app/terminal/Exit.h"
#include "services/base/Json.h"

#include <functional>

namespace gatehouse {

/// What a subcommand found, in both of the forms in which it can be printed.
struct Report {
    QString text;
    Json data;
    Exit exit;
};

struct Verb {
    QString names;    ///< As "list,ls". Empty for what the subcommand does when no verb is given.
    QString operands; ///< As the help shows them: "ID", "[ID]" if it may be left out, "-- CMD..." for the rest.
    QString help;
    /// Gets the right number of operands.
    std::function<Result<Report>(const Arguments &)> run;
    QList<Flag> flags; ///< Besides --help and --json.
};

struct Subcommand {
    QString name;
    QString help;
    QList<Verb> verbs;
    /// In place of verbs, for one that prints as it goes: takes the words after its name, and returns the exit code.
    std::function<int(const QStringList &)> runAlone;
    QString moreHelp; ///< Follows the flags.
};

// One file each, and one line in the table of Dispatch.cpp.
Subcommand agentsCommand();
Subcommand authCommand();
Subcommand configCommand();
Subcommand doctorCommand();
Subcommand gradeCommand();
Subcommand hooksCommand();
Subcommand mcpCommand();
Subcommand policyCommand();
Subcommand previewSubcommand();
Subcommand sandboxCommand();
Subcommand skillsCommand();
Subcommand threadsCommand();

} // namespace gatehouse
