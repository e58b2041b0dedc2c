#include "services/sandbox/cloud/AccountFiles.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/config/PrivateFile.h"
#include "services/config/Toml.h"
#include "services/sandbox/cloud/CloudAccount.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/workspace/Programs.h"

#include <QRegularExpression>
#include <QStringConverter>
#include <QStringDecoder>

namespace gatehouse {

namespace {

using ProfileValues = QMap<QString, QString>;

QString accountFile(const char *variable, const char *usual)
{
    const QString named = firstVariable({variable});
    return expandHome(named.isEmpty() ? usual : named);
}

QString textOfAccountFile(const QString &path)
{
    const QByteArray bytes = readSettingsFile(path).value_or(QByteArray());
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)).decode(bytes);
}

/// QSettings would take commas for lists, and backslashes for escapes.
ProfileValues iniSection(const QString &path, const QString &name)
{
    static const QRegularExpression lineBreak("[\r\n]");
    ProfileValues values;
    bool isInSection = false;
    for (const QString &written : textOfAccountFile(path).split(lineBreak)) {
        const QString line = written.simplified();
        if (line.startsWith('['))
            isInSection = line.sliced(1).section(']', 0, 0).remove('"').trimmed() == name;
        else if (isInSection && line.contains('=') && !line.startsWith('#') && !line.startsWith(';'))
            values.insert(line.section('=', 0, 0).trimmed().toLower(), line.section('=', 1).trimmed());
    }
    return values;
}

struct AwsProfile {
    explicit AwsProfile(const SandboxProviderSettings &settings)
        : name(textOf(parseJson(settings.parameters), "profile", firstVariable({"AWS_PROFILE", "AWS_DEFAULT_PROFILE"})))
    {
        if (name.isEmpty())
            name = "default";
        const QString config = accountFile("AWS_CONFIG_FILE", "~/.aws/config");
        if (name == "default")
            take(config, name);
        take(config, "profile " + name);
        take(accountFile("AWS_SHARED_CREDENTIALS_FILE", "~/.aws/credentials"), name);
    }

    void take(const QString &path, const QString &section)
    {
        const ProfileValues found = iniSection(path, section);
        values.insert(found);
        file = found.isEmpty() ? file : path;
    }

    QString name;
    QString file;
    ProfileValues values;
};

Result<QStringList> exportedByAwsCli(const AwsProfile &profile, const std::stop_token &stop)
{
    const QString program = findProgram("aws");
    if (program.isEmpty())
        return failure(Error::Auth,
                       Tr::tr("The AWS profile %1 needs the AWS CLI, version 2. Install it.").arg(profile.name));
    QStringList words{program, "configure", "export-credentials", "--profile=" + profile.name, "--format=process"};
    // For a profile that has no credentials, the CLI would fall back on those of the instance that it runs on.
    if (!profile.values.contains("role_arn"))
        words = QStringList{"/usr/bin/env", "AWS_EC2_METADATA_DISABLED=true"} + words;
    return captureProgram(words, stop, QDeadlineTimer(std::chrono::minutes(1)))
        .and_then([&](const ProgramOutput &ran) -> Result<QStringList> {
            if (ran.exitCode != 0)
                return failure(Error::Auth,
                               Tr::tr("The AWS CLI has no credentials for the profile %1 (%2). Try \"aws sso login\".")
                                   .arg(profile.name, ran.complaint));
            const Json keys = parseJson(ran.output);
            return QStringList{textOf(keys, "AccessKeyId"), textOf(keys, "SecretAccessKey"),
                               textOf(keys, "SessionToken")};
        });
}

QString modalFile()
{
    return accountFile("MODAL_CONFIG_PATH", "~/.modal.toml");
}

Result<Json> modalProfile(const SandboxProviderSettings &settings)
{
    return readToml(textOfAccountFile(modalFile()), modalFile()).map([&settings](const QList<TomlEntry> &entries) {
        QString chosen = textOf(parseJson(settings.parameters), "profile", firstVariable({"MODAL_PROFILE"}));
        QMap<QString, Json> profiles;
        for (const TomlEntry &entry : entries) {
            profiles[entry.key.first()][entry.key.last().toStdString()] = parseJson(entry.json);
            if (chosen.isEmpty() && entry.key.last() == "active" && entry.json == "true")
                chosen = entry.key.first();
        }
        return profiles.value(chosen.isEmpty() ? "default" : chosen);
    });
}

} // namespace

QString accountFileOf(const QString &provider, const SandboxProviderSettings &settings)
{
    if (provider == "agentcore")
        return AwsProfile(settings).file;
    if (provider != "modal")
        return {};
    // A broken file counts, so that its fault is told.
    const Result<Json> profile = modalProfile(settings);
    return profile && profile->is_null() ? QString() : modalFile();
}

Result<QStringList> valuesInAccountFile(const QString &provider, const SandboxProviderSettings &settings,
                                        const std::stop_token &stop)
{
    if (provider == "modal") {
        return modalProfile(settings).map([](const Json &profile) {
            return QStringList{textOf(profile, "token_id"), textOf(profile, "token_secret")};
        });
    }
    const AwsProfile profile(settings);
    const bool isPlain = profile.values.contains("aws_access_key_id") && !profile.values.contains("role_arn");
    Result<QStringList> values =
        isPlain ? QStringList{profile.values["aws_access_key_id"], profile.values["aws_secret_access_key"],
                              profile.values["aws_session_token"]}
                : exportedByAwsCli(profile, stop);
    if (values && values->last().isEmpty())
        values->removeLast();
    return values;
}

QString awsRegion(const SandboxProviderSettings &settings)
{
    const QString named =
        textOf(parseJson(settings.parameters), "region", firstVariable({"AWS_REGION", "AWS_DEFAULT_REGION"}));
    QString region = named.isEmpty() ? AwsProfile(settings).values.value("region", "us-west-2") : named;
    // It becomes part of a host's name.
    return region.remove(QRegularExpression("[^a-z0-9-]"));
}

QString modalEnvironment(const SandboxProviderSettings &settings)
{
    const QString named = textOf(parseJson(settings.parameters), "environment", firstVariable({"MODAL_ENVIRONMENT"}));
    return named.isEmpty() ? textOf(modalProfile(settings).value_or(Json()), "environment") : named;
}

} // namespace gatehouse
