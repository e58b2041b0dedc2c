#include "services/config/DotEnv.h"

#include "models/Tr.h"
#include "services/extensions/ExtensionFolders.h"
#include "services/extensions/UserFile.h"

#include <QRegularExpression>

namespace gatehouse {
namespace {

/// Linux starts no program that is given a variable of 128 KiB.
constexpr qsizetype LongestValue = 32'000;

/// These choose which programs run, or where the user's files are, and so belong to the shell.
bool isShellsOwn(const QString &name)
{
    static const QRegularExpression Names(
        R"(\A(PATH|HOME|SHELL|ENV|BASH.*|SHELLOPTS|CDPATH|GLOBIGNORE|NODE_OPTIONS|PYTHON.*|SSH_ASKPASS|(LD|GIT|XDG|QT)_.*)\z)");
    return Names.match(name).hasMatch();
}

/// Fills in `${NAME}` and `${NAME:-default}`, and within double quotes the usual escapes.
QString expandedValue(const QString &written, bool isQuoted, const QMap<QString, QString> &earlier)
{
    static const QRegularExpression Special(R"(\$\{(\w+)(?::-([^}]*))?\}|\\([nt"\\]))");
    QString value;
    qsizetype from = 0;
    for (const QRegularExpressionMatch &match : Special.globalMatch(written)) {
        value += written.sliced(from, match.capturedStart() - from);
        from = match.capturedEnd();
        if (value.size() > LongestValue)
            return value;
        const QString name = match.captured(1);
        if (name.isEmpty())
            value += isQuoted ? match.captured(3).replace('n', '\n').replace('t', '\t') : match.captured();
        else
            value += qEnvironmentVariable(qPrintable(name), earlier.value(name, match.captured(2)));
    }
    return value + written.sliced(from);
}

/// Written only before any other thread starts.
QStringList &adoptedSecrets()
{
    static QStringList names;
    return names;
}

} // namespace

DotEnv parseDotEnv(const QString &text, const QString &file)
{
    static const QRegularExpression Line(
        R"re(\G\h*(?:(?:export\h+)?([A-Za-z_][\w.]*)\h*=(?:\h*"((?:[^"\\]++|\\[\s\S])*+)"|\h*'([^']*)'|)re"
        R"re((?!\h*["'“”‘’])(.*?)(?=\h+#|\h*$)))?\h*(?:#.*)?(?:\n|\z))re",
        QRegularExpression::MultilineOption);
    DotEnv read;
    for (qsizetype at = 0; at < text.size();) {
        const auto here = [&](const QString &sentence) {
            return QString("%1:%2: %3").arg(file, QString::number(text.first(at).count('\n') + 1), sentence);
        };
        const QRegularExpressionMatch line = Line.match(text, at);
        if (!line.hasMatch()) // the line is not quoted, as it may hold a key
            return {{},
                    {here(Tr::tr("This is not NAME=value with straight, closed quotes, so the file is not used."))}};
        const QString name = line.captured(1);
        if (isShellsOwn(name))
            read.warnings.append(here(Tr::tr("%1 is ignored. Set it in your shell.").arg(name)));
        else if (line.hasCaptured(3))
            read.values.insert(name, line.captured(3));
        else if (!name.isEmpty())
            read.values.insert(
                name, expandedValue(line.captured(2) + line.captured(4).trimmed(), line.hasCaptured(2), read.values));
        if (read.values.value(name).size() > LongestValue)
            return {{},
                    {here(Tr::tr("%1 has more than %2 characters, so the file is not used.")
                              .arg(name, QString::number(LongestValue)))}};
        at = line.capturedEnd();
    }
    return read;
}

DotEnv readDotEnv()
{
    DotEnv all;
    for (const QString &folder : userExtensionFolders()) {
        const QString file = folder + "/.env";
        const Result<QString> text = readUserText(file);
        if (!text && text.error().kind != Error::NotFound)
            all.warnings.append(text.error().message);
        if (!text)
            continue;
        const DotEnv read = parseDotEnv(*text, file);
        all.values.insert(read.values);
        all.warnings += read.warnings;
    }
    return all;
}

void adoptDotEnv()
{
    static const QRegularExpression Secret("KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL",
                                           QRegularExpression::CaseInsensitiveOption);
    const DotEnv read = readDotEnv();
    adoptedSecrets().clear();
    for (const auto &[name, value] : read.values.asKeyValueRange()) {
        if (!value.isEmpty() && !qEnvironmentVariableIsSet(qPrintable(name)))
            qputenv(qPrintable(name), value.toUtf8());
        // The program that started this one may have set it from the same file.
        if (name.contains(Secret) && qEnvironmentVariable(qPrintable(name)) == value)
            adoptedSecrets().append(name);
    }
}

QStringList dotEnvSecrets()
{
    return adoptedSecrets();
}

} // namespace gatehouse
