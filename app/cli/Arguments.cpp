#include "app/cli/Arguments.h"

#include "models/Tr.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace gatehouse {
namespace {

QStringList offeredSpellings(const QList<Flag> &flags)
{
    QStringList spellings;
    for (const Flag &flag : flags) {
        if (!flag.help.isEmpty())
            spellings += flag.spellings();
    }
    return spellings;
}

Error unknownFlag(const QString &word, const QList<Flag> &flags)
{
    const QString typed = word.section('=', 0, 0);
    const QStringList known = offeredSpellings(flags);
    // Every letter is one slip away from every other, so a letter is only matched with its other case.
    const QStringList candidates = typed.size() == 2 ? known.filter(typed, Qt::CaseInsensitive) : known.filter("--");
    return {Error::Invalid, withSuggestion(Tr::tr("There is no flag %1.").arg(typed), typed, candidates)};
}

Error missingValue(const Flag &flag)
{
    return {Error::Invalid,
            Tr::tr("%1 needs a value: %2 %3.").arg(flag.spellings().join('/'), flag.name(), flag.value)};
}

/// `-S=ls` as `--shell-allow-list=ls`, where CLI11 would take the value to be "=ls". An empty value is refused, since
/// CLI11 would swallow the next word in its place.
Result<QString> joinedForm(const Flag &flag, const QString &value)
{
    if (flag.value.isEmpty())
        return failure(Error::Invalid, Tr::tr("%1 takes no value.").arg(flag.name()));
    if (value.isEmpty())
        return failure(missingValue(flag));
    return flag.name() + '=' + value;
}

/// Heads off what CLI11 would misread, such as a flag taken for the value of the one before it, or `-json` taken for a
/// run of letters.
Result<QStringList> prepareWords(const QList<Flag> &flags, QStringList words)
{
    const QStringList known = offeredSpellings(flags);
    for (qsizetype i = 0; i < words.size() && words[i] != "--"; ++i) {
        const QString name = words[i].section('=', 0, 0);
        if (name.startsWith('-') && known.contains('-' + name))
            return failure(unknownFlag(name, flags));
        const auto flag =
            std::ranges::find_if(flags, [&](const Flag &each) { return each.spellings().contains(name); });
        if (flag == flags.end())
            continue;
        if (words[i] != name) {
            const Result<QString> joined = joinedForm(*flag, words[i].section('=', 1));
            if (!joined)
                return failure(joined.error());
            words[i] = *joined;
        } else if (!flag->value.isEmpty() && !flag->valueIsOptional()) {
            ++i;
            if (i == words.size() || known.contains(words[i]))
                return failure(missingValue(*flag));
        }
    }
    return words;
}

void declare(CLI::App &parser, const Flag &flag)
{
    const std::string names = flag.names.toStdString();
    if (flag.value.isEmpty())
        parser.add_flag(names);
    else
        parser.add_option(names)->expected(flag.valueIsOptional() ? 0 : 1, 1)->take_last();
}

Result<Arguments> collect(const CLI::App &parser, const QList<Flag> &flags)
{
    Arguments arguments;
    for (const Flag &flag : flags) {
        const CLI::results_t &values = parser.get_option(flag.name().toStdString())->results();
        if (!values.empty())
            arguments.flags[flag.name()] = flag.value.isEmpty() ? QString() : QString::fromStdString(values.back());
    }
    bool flagsEnded = false;
    for (const std::string &rest : parser.remaining()) {
        const QString word = QString::fromStdString(rest);
        if (flagsEnded || !word.startsWith('-'))
            arguments.operands.append(word);
        else if (word == "--")
            flagsEnded = true;
        else
            return failure(unknownFlag(word, flags));
    }
    return arguments;
}

} // namespace

Result<Arguments> splitArguments(const QList<Flag> &flags, const QStringList &words)
{
    const Result<QStringList> prepared = prepareWords(flags, words);
    if (!prepared)
        return failure(prepared.error());

    std::vector<std::string> lastFirst;
    std::transform(prepared->rbegin(), prepared->rend(), std::back_inserter(lastFirst),
                   std::mem_fn(&QString::toStdString));
    try {
        CLI::App parser;
        parser.set_help_flag();
        parser.allow_extras();
        for (const Flag &flag : flags)
            declare(parser, flag);
        parser.parse(lastFirst);
        return collect(parser, flags);
    } catch (const CLI::Error &error) {
        return failure(Error::Invalid, QString::fromUtf8(error.what()) + '.');
    }
}

Result<int> parseNumber(const QString &value, int least)
{
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    if (isNumber && number >= least)
        return number;
    return failure(Error::Invalid, Tr::tr("\"%1\" is not a whole number from %2 to %3.")
                                       .arg(value, QString::number(least), QString::number(INT_MAX)));
}

} // namespace gatehouse
