#include "app/commands/Dispatch.h"

#include "app/commands/Subcommand.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"

namespace gatehouse {
namespace {

QList<Subcommand> subcommands()
{
    return {gradeCommand(), previewSubcommand(), threadsCommand(), sandboxCommand(), skillsCommand(), agentsCommand(),
            mcpCommand(),   hooksCommand(),      policyCommand(),  configCommand(),  authCommand(),   doctorCommand()};
}

QList<Flag> commonFlags()
{
    return {{"--json", "", Tr::tr("Print one JSON object")}, {"-h,--help", "", Tr::tr("Print this help")}};
}

QString fullName(const Subcommand &command, const Verb &verb)
{
    return QString(command.name + ' ' + verb.names.section(',', 0, 0)).trimmed();
}

QString subcommandHelp(const Subcommand &command)
{
    QString text = command.help + ".\n\n" + Tr::tr("Usage:") + '\n';
    for (const Verb &verb : command.verbs) {
        text += helpLine(fullName(command, verb) + ' ' + verb.operands, verb.help);
        text += describeFlags(verb.flags, "  ");
    }
    return text + '\n' + Tr::tr("Flags:") + '\n' + describeFlags(commonFlags()) + command.moreHelp;
}

/// Takes the verb out of `words`.
Result<Verb> takeVerb(const Subcommand &command, QStringList &words)
{
    const qsizetype at = words.value(0) == "--json" ? 1 : 0;
    const QString typed = words.value(at).startsWith('-') ? QString() : words.value(at);
    QStringList offered;
    for (const Verb &verb : command.verbs) {
        if (verb.names.split(',').contains(typed)) {
            if (!typed.isEmpty())
                words.removeAt(at);
            return verb;
        }
        if (!verb.names.isEmpty())
            offered.append(verb.names.section(',', 0, 0));
    }
    if (offered.isEmpty())
        return command.verbs.first();
    const QString problem = Tr::tr("After \"%1\" comes one of: %2.").arg(command.name, offered.join(", "));
    return failure(Error::Invalid, typed.isEmpty() ? problem : withSuggestion(problem, typed, offered));
}

bool operandsFit(const Verb &verb, const QStringList &operands)
{
    QStringList names = verb.operands.split(' ', Qt::SkipEmptyParts);
    const bool takesRest = names.removeOne("--");
    return (takesRest || operands.size() <= names.size()) &&
           operands.size() >= names.size() - verb.operands.count('[') &&
           !operands.mid(0, names.size()).contains(QString());
}

Report runVerb(const Verb &verb, const QString &name, const QStringList &words)
{
    const Result<Arguments> arguments = splitArguments(verb.flags + commonFlags(), words);
    if (!arguments)
        return {.exit = Exit::usage(arguments.error().message)};

    // A word too many is not repeated back: it may be a key.
    if (!operandsFit(verb, arguments->operands)) {
        const QString syntax = QString("gatehouse " + name + ' ' + verb.operands).trimmed();
        return {.exit = Exit::usage(Tr::tr("The command is written \"%1\". See --help.").arg(syntax))};
    }
    const Result<Report> report = verb.run(*arguments);
    return report ? *report : Report{.exit = Exit::failed(report.error())};
}

int printReport(const Report &report, const QString &name, bool asJson)
{
    const Result<> printed = asJson ? printJson({{"schema_version", JsonSchemaVersion},
                                                 {"command", name},
                                                 {"data", report.data},
                                                 {"error", report.exit.errorJson()}})
                                    : printText(report.text);
    return (printed ? report.exit : Exit::outputLost(printed.error())).report();
}

int runNamed(const Subcommand &command, QStringList words)
{
    const QStringList own = words.mid(0, words.indexOf("--"));
    if (own.contains("--help") || own.contains("-h"))
        return printReport({.text = subcommandHelp(command)}, command.name, false);
    const bool asJson = own.contains("--json");
    const Result<Verb> verb = takeVerb(command, words);
    if (!verb)
        return printReport({.exit = Exit::usage(verb.error().message)}, command.name, asJson);
    const QString name = fullName(command, *verb);
    return printReport(runVerb(*verb, name, words), name, asJson);
}

} // namespace

std::optional<int> runSubcommand(QStringList words)
{
    if (words.size() > 1 && (words.first() == "--json" || words.first() == "help")) {
        const QString flag = words.takeFirst() == "help" ? "--help" : "--json";
        words.insert(words.contains("--") ? words.indexOf("--") : words.size(), flag);
    }
    if (words.isEmpty() || words.first().startsWith('-'))
        return std::nullopt;

    const QString name = words.takeFirst();
    for (const Subcommand &command : subcommands()) {
        if (command.name == name)
            return command.runAlone ? command.runAlone(words) : runNamed(command, words);
    }
    return std::nullopt;
}

QStringList subcommandNames()
{
    QStringList names;
    for (const Subcommand &command : subcommands())
        names.append(command.name);
    return names;
}

QString describeSubcommands()
{
    QString text = Tr::tr("Commands:") + '\n';
    for (const Subcommand &command : subcommands())
        text += helpLine(command.name, command.help);
    return text;
}

} // namespace gatehouse
