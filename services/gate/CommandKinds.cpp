#include "services/gate/CommandKinds.h"

#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/config/Toml.h"
#include "services/text/ShellQuoting.h"

#include <QRegularExpression>

namespace gatehouse {
namespace {

bool isOfKind(const QString &name, const char *kind)
{
    static const QHash<QString, QStringList> Kinds = [] {
        const QString file = "policy/commands.toml";
        QHash<QString, QStringList> kinds;
        // The file is part of the build, so a fault in it is fatal.
        const QList<TomlEntry> entries = readToml(QString::fromUtf8(embeddedFile(file)), file).value();
        for (const TomlEntry &entry : entries)
            kinds.insert(entry.key.first(), parseJson(entry.json).get<QStringList>());
        return kinds;
    }();
    return Kinds.value(kind).contains(name);
}

QString programName(const QString &word)
{
    static const QRegularExpression version(R"((?<=[a-z])[-\d.]+$)");
    return word.section(u'/', -1).remove(version);
}

bool isOperand(const ShellWord &word)
{
    return !word.pattern && !word.text.isEmpty() && !word.text.startsWith(u'-');
}

QStringList followedBy(const QStringList &start, const SimpleCommand &rest)
{
    const QStringList inner = rest.isEmpty() ? QStringList() : proposedPrefix(rest);
    return inner.isEmpty() ? inner : start + inner;
}

QStringList interpreterPrefix(const SimpleCommand &command)
{
    const QString &program = command.first().text;
    const ShellWord argument = command.value(1);
    if (argument.text != "-m")
        return isOperand(argument) && !argument.text.startsWith(u'/') ? QStringList{program, argument.text}
                                                                      : QStringList();
    // These modules run the code that they are given.
    const QStringList runners{"timeit", "pdb", "runpy", "code", "cProfile", "profile", "trace"};
    return runners.contains(command.value(2).text) ? QStringList() : followedBy({program, "-m"}, command.sliced(2));
}

} // namespace

bool isWrapper(const SimpleCommand &command)
{
    return isOfKind(programName(command.first().text), "wrappers");
}

QStringList proposedPrefix(const SimpleCommand &command)
{
    if (!isOperand(command.first()) || isWrapper(command))
        return {};
    QString name = programName(command.first().text);
    if (isOfKind(name, "interpreters"))
        return interpreterPrefix(command);

    QStringList words{command.first().text};
    while (!isOfKind(name, "exact_only")) {
        if (isOfKind(name, "launchers"))
            return followedBy(words, command.sliced(words.size()));
        const ShellWord next = command.value(words.size());
        if (!isOfKind(name, "with_subcommand") && !isOfKind(name + u' ' + next.text, "launchers"))
            return words;
        if (!isOperand(next))
            break;
        words.append(next.text);
        name += u' ' + next.text;
    }
    return {};
}

QString joinWords(const QStringList &words)
{
    static const QRegularExpression plain(R"(\A[\w./:@%+-]+\z)");
    QStringList quoted;
    for (const QString &word : words)
        quoted << (plain.match(word).hasMatch() ? word : shellQuoted(word));
    return quoted.join(u' ');
}

} // namespace gatehouse
