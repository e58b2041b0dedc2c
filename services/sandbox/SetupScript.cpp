#include "services/sandbox/SetupScript.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/text/TextCodec.h"
#include "services/workspace/LocalWorkspace.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace gatehouse {
namespace {

constexpr qint64 LargestSetupScript = qint64{1} << 20U;

/// An escaped character is matched too, so that `\${NAME}` stays as it is.
const QRegularExpression &placeholderPattern()
{
    static const QRegularExpression pattern(R"(\\.|\$\{([A-Za-z_][A-Za-z0-9_]*)\})");
    return pattern;
}

QStringList passwordsInUrls(const QString &value)
{
    static const QRegularExpression url(R"(://[^/\s:@]*:([^/\s]+)@)");
    QStringList passwords;
    for (const QRegularExpressionMatch &match : url.globalMatch(value))
        passwords.append(match.captured(1));
    return passwords;
}

bool looksSecret(const QString &name, const QString &value)
{
    static const QRegularExpression secretName(
        "TOKEN(?!IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|KEYS?(_|$)|_PWD$|(^|_)(PASS|PAT|AUTH|COOKIE|DSN|JWT)(_|$)",
        QRegularExpression::CaseInsensitiveOption);
    return secretName.match(name).hasMatch() || !passwordsInUrls(value).isEmpty() || redactSecrets(value) != value ||
           value.contains("PRIVATE KEY");
}

QList<SetupVariable> variablesOf(const QString &text, const QStringList &permittedNames)
{
    QList<SetupVariable> variables;
    // The last two mean something else in the sandbox, and the first stands for an escape.
    QStringList seen{QString(), "HOME", "PATH"};
    for (const QRegularExpressionMatch &match : placeholderPattern().globalMatch(text)) {
        const QString name = match.captured(1);
        if (seen.contains(name) || !qEnvironmentVariableIsSet(qPrintable(name)))
            continue;
        seen.append(name);
        const QString value = qEnvironmentVariable(qPrintable(name));
        variables.append({name, value, !value.isEmpty() && looksSecret(name, value), permittedNames.contains(name)});
    }
    return variables;
}

Result<QString> decodeSetupScript(const QByteArray &bytes)
{
    const QByteArray encoding = guessEncoding(bytes);
    QString text = encoding.isEmpty() ? QString() : decodeText(bytes, encoding);
    if (encoding.isEmpty() || text.contains(QChar::Null))
        return failure(Error::Invalid, Tr::tr("It is not a text file. Save it as plain text."));
    if (text.trimmed().isEmpty())
        return failure(Error::Invalid, Tr::tr("It is empty."));
    static const QRegularExpression lineEnd("\r+\n|\r");
    return text.replace(lineEnd, "\n");
}

} // namespace

Result<QString> SetupScript::expanded() const
{
    QStringList withheld;
    for (const SetupVariable &variable : variables) {
        if (variable.secret && !variable.permitted)
            withheld.append(variable.name);
    }
    if (!withheld.isEmpty()) {
        return failure(Error::Denied,
                       Tr::tr("The setup script %1 would send what looks secret into the sandbox: %2. To send it, name "
                              "it in sandboxes.pass_env in your configuration, or tick it in the window.")
                           .arg(path, withheld.join(", ")));
    }

    // One pass, so that a value which holds a placeholder cannot draw in another variable.
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholderPattern().globalMatch(text)) {
        const auto variable = std::ranges::find(variables, match.captured(1), &SetupVariable::name);
        if (variable == variables.end())
            continue;
        result += text.sliced(copied, match.capturedStart() - copied) + variable->value;
        copied = match.capturedEnd();
    }
    return QString(result + text.sliced(copied));
}

QStringList SetupScript::secretValues() const
{
    QStringList values;
    for (const SetupVariable &variable : variables) {
        if (!variable.secret)
            continue;
        for (const QString &password : passwordsInUrls(variable.value))
            values << password << QUrl::fromPercentEncoding(password.toUtf8());
        // Output is masked line by line.
        for (const QString &line : variable.value.split('\n'))
            values << line.trimmed();
    }
    values.removeAll(QString());
    values.removeDuplicates();
    return values;
}

bool SetupScript::comesFrom(const QString &project) const
{
    const QString root = projectRoot(project);
    // A link in the project is the project's word too, wherever it leads.
    // A path that only steps out of it with ".." is not.
    const QString direct = QDir::cleanPath(path);
    for (QString place = QFileInfo(direct).canonicalFilePath() == resolvedPath ? direct : path; place != "/";
         place = QFileInfo(place).path()) {
        if (isInside(QFileInfo(place).canonicalFilePath(), root))
            return true;
    }
    return isInside(resolvedPath, root);
}

Result<SetupScript> readSetupScript(const QString &path, const QStringList &permittedNames)
{
    const QString named = QDir::current().absoluteFilePath(expandHome(path));
    const LocalWorkspace files("/");
    const Result<QString> resolved = files.resolve(named);
    const Result<QString> text =
        resolved.and_then([&files](const QString &file) { return files.read(file, LargestSetupScript); })
            .and_then(decodeSetupScript);
    if (!text && text.error().kind == Error::TooLarge)
        return failure(Error::TooLarge, Tr::tr("The setup script %1 is larger than 1 MiB. Shorten it.").arg(path));
    if (!text)
        return failure(text.error().kind, Tr::tr("Cannot use the setup script %1. %2").arg(path, text.error().message));
    return SetupScript{named, *resolved, *text, variablesOf(*text, permittedNames)};
}

} // namespace gatehouse
