#include "services/sandbox/cloud/CloudAccount.h"

#include "services/config/Config.h"
#include "services/sandbox/providers/Registry.h"
#include "tests/support/Expect.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

/// Where credentials come from. Nothing here sends a request.
class CloudAccountTest : public QObject {
    Q_OBJECT

    static QString credentialsOf(const QString &provider, const QByteArray &parameters = "{}")
    {
        const Result<CloudCredentials> loaded =
            loadCredentials(*cloudAccountOf(provider), {.parameters = parameters}, {});
        return loaded ? QString(loaded->values.join(' ') + ' ' + loaded->region).trimmed() : loaded.error().message;
    }

private slots:
    void anAwsProfileIsReadAsPeopleSaveIt()
    {
        const Scratch scratch;
        scratch.write("../home/.aws/config", "[default]\nregion = us-east-1\n[profile work]\nregion=eu-west-1\n");
        scratch.write("../home/.aws/credentials",
                      "\xEF\xBB\xBF[work]\r\n# aws_session_token = old\r\nAWS_ACCESS_KEY_ID = work-id\r\n"
                      "aws_secret_access_key=work/secret==\r\n\r\n[default]\r\naws_access_key_id = usual-id\r\n"
                      "aws_secret_access_key = usual-secret\r\naws_session_token = usual-token");
        QCOMPARE(credentialsOf("agentcore"), "usual-id usual-secret usual-token us-east-1");
        const ScopedVariable id("AWS_ACCESS_KEY_ID", "shell-id");
        const ScopedVariable secret("AWS_SECRET_ACCESS_KEY", "shell-secret\n");
        QCOMPARE(credentialsOf("agentcore"), "shell-id shell-secret us-east-1");
        QCOMPARE(credentialsOf("agentcore", "{\"profile\":\"work\"}"), "work-id work/secret== eu-west-1");
    }

    void singleSignOnIsLeftToTheAwsCli()
    {
        const Scratch scratch;
        scratch.write("../home/.aws/config", "[profile team]\nsso_session = company\n");
        const ScopedVariable profile("AWS_PROFILE", "team");
        const ScopedVariable path("PATH", scratch.home() + "/bin");
        VERIFY_CONTAINS(credentialsOf("agentcore"), "needs the AWS CLI");

        const auto standIn = [&scratch](const QByteArray &script) {
            scratch.write("../home/bin/aws", "#!/bin/sh\n" + script);
            QFile::setPermissions(scratch.home() + "/bin/aws", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        };
        standIn("echo The token has expired >&2; exit 255");
        VERIFY_CONTAINS(credentialsOf("agentcore"), "(The token has expired). Try \"aws sso login\"");
        standIn("[ \"$*\" = 'configure export-credentials --profile=team --format=process' ] && echo "
                "'{\"AccessKeyId\":\"sso-id\",\"SecretAccessKey\":\"sso-secret\",\"SessionToken\":\"sso-token\"}'");
        QCOMPARE(credentialsOf("agentcore"), "sso-id sso-secret sso-token us-west-2");
    }

    void aProfileThatIsMissingIsNotReplacedByTheShellsAccount()
    {
        const Scratch scratch;
        const ScopedVariable id("AWS_ACCESS_KEY_ID", "shell-id");
        const ScopedVariable secret("AWS_SECRET_ACCESS_KEY", "shell-secret");
        const ScopedVariable tokenId("MODAL_TOKEN_ID", "ak-shell");
        const ScopedVariable token("MODAL_TOKEN_SECRET", "as-shell");
        for (const char *provider : {"agentcore", "modal"})
            VERIFY_CONTAINS(credentialsOf(provider, "{\"profile\":\"wrok\"}"), "has no profile \"wrok\"");
    }

    void theAwsCliMayUseTheInstanceOnlyForARole()
    {
        const Scratch scratch;
        const ScopedVariable path("PATH", scratch.home() + "/bin");
        scratch.write("../home/bin/aws", "#!/bin/sh\necho \"disabled=$AWS_EC2_METADATA_DISABLED\" >&2; exit 1");
        QFile::setPermissions(scratch.home() + "/bin/aws", QFile::ReadOwner | QFile::ExeOwner);
        scratch.write("../home/.aws/config",
                      "[profile default]\nregion = eu-west-1\n"
                      "[profile build]\nrole_arn = r\ncredential_source = Ec2InstanceMetadata\n");
        VERIFY_CONTAINS(credentialsOf("agentcore"), "profile default (disabled=true)");
        VERIFY_CONTAINS(credentialsOf("agentcore", "{\"profile\":\"build\"}"), "profile build (disabled=)");
    }

    void modalTakesItsActiveProfileOrNamesTheBrokenFile()
    {
        const Scratch scratch;
        scratch.write("../home/.modal.toml",
                      "[old]\r\ntoken_id = 'ak-1'\r\ntoken_secret = 'as-first'\r\n"
                      "[new]\r\ntoken_id = 'ak-2'\r\ntoken_secret = 'as-second'\r\nactive = true");
        QCOMPARE(credentialsOf("modal"), "ak-2 as-second");
        QCOMPARE(credentialsOf("modal", "{\"profile\":\"old\"}"), "ak-1 as-first");
        scratch.write("../home/.modal.toml", "[old\n");
        VERIFY_CONTAINS(credentialsOf("modal"), ".modal.toml");
    }

    void vercelsOidcTokenNamesItsTeamAndProject()
    {
        const Scratch scratch;
        const QByteArray claims = "{\"owner_id\":\"team_1\",\"project_id\":\"prj_1\"}";
        const QString token =
            "e30." + claims.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals) + ".signed";
        VERIFY_CONTAINS(credentialsOf("vercel"), "VERCEL_TOKEN, VERCEL_TEAM_ID, VERCEL_PROJECT_ID");
        const ScopedVariable oidc("VERCEL_OIDC_TOKEN", token);
        QCOMPARE(credentialsOf("vercel"), QString(token + " team_1 prj_1"));
    }

    void savedCredentialsComeFirstButOnlyForTheirOwnAddress()
    {
        const Scratch scratch;
        const ScopedVariable key("RUNLOOP_API_KEY", "of-the-shell");
        QVERIFY(!saveCredentials(*cloudAccountOf("runloop"), {"two words"}, {}));
        VERIFY_OK(saveCredentials(*cloudAccountOf("runloop"), {" the-saved-one\r\n"}, {}));
        QCOMPARE(credentialsOf("runloop"), "the-saved-one");
        QCOMPARE(credentialsOf("runloop", "{\"url\":\"https://other.invalid\"}"), "of-the-shell");
        VERIFY_CONTAINS(credentialsOf("runloop", "{\"url\":\"http://other.invalid\"}"), "no https address");
    }

    void theShippedProgramIsBuiltInEvenOnThePath()
    {
        const Scratch scratch;
        const ScopedVariable path("PATH", QCoreApplication::applicationDirPath());
        QCOMPARE(findSandboxProvider("e2b", Config()).value()->origin().kind, ProviderOrigin::Kind::BuiltIn);
    }

    void withoutCredentialsEveryProviderSaysWhatItNeedsAndWhatItLacks()
    {
        const Scratch scratch;
        for (const CloudAccount &account : cloudAccounts()) {
            const ProviderInfo info = findSandboxProvider(account.name, Config()).value()->describe({});
            VERIFY_CONTAINS(info.problem, account.fields.first().variables.first());
            VERIFY_CONTAINS(info.missing.value(Capability::Shell), account.title);
        }
    }
};

GATEHOUSE_TEST(CloudAccountTest)

} // namespace gatehouse::test

#include "CloudAccountTest.moc"
