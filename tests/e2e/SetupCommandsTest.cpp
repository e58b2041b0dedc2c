#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Patience.h"

#include <csignal>
#include <unistd.h>

namespace gatehouse::test {

class SetupCommandsTest : public QObject {
    Q_OBJECT

    static constexpr const char *SavedKey = "sk-saved-for-the-test";

    static void requireSavedKey(ProgramFixture &f)
    {
        f.setup.environment["OPENAI_API_KEY"] = "";
        f.model.requireKey(SavedKey);
        f.model.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "ok"}; });
    }

    /// As "config:ok store:ok …".
    static QString checkStatuses(const Ended &doctor)
    {
        const Json report = doctor.result();
        QStringList statuses;
        for (const Json &check : memberOf(memberOf(report, "data"), "checks"))
            statuses.append(textOf(check, "name") + ':' + textOf(check, "status"));
        return statuses.join(' ');
    }

private slots:
    void configNamesEachValuesSource()
    {
        ProgramFixture f;
        f.setup.environment["GATEHOUSE_RECURSION_LIMIT"] = "77";
        const QString path = f.scratch.home() + "/.config/gatehouse/config.toml";
        const QString table = f.run({"config"}).out.simplified();
        VERIFY_CONTAINS(table, "models.default \"openai:scripted\" " + path + ":2");
        VERIFY_CONTAINS(table, "runtime.recursion_limit 77 GATEHOUSE_RECURSION_LIMIT");
        VERIFY_CONTAINS(table, "ui.theme \"system\" default");

        QCOMPARE(f.run({"config", "get", "models.default"}).out, "openai:scripted\n");
        const Json limit = memberOf(f.run({"config", "get", "runtime.recursion_limit", "--json"}).result(), "data");
        QCOMPARE(integerOf(limit, "value"), 77);
        QCOMPARE(textOf(limit, "source"), "environment");
    }

    void configPathWorksWithABrokenFile()
    {
        const ProgramFixture f;
        f.scratch.configure("= broken");
        QCOMPARE(f.run({"config"}).code, 1);
        QCOMPARE(f.run({"config", "path"}).out, f.scratch.home() + "/.config/gatehouse/config.toml\n");
    }

    void noCommandPrintsAKey()
    {
        const ProgramFixture f;
        f.scratch.configure(QByteArray(ProgramFixture::Settings) + "[models.providers.mine]\napi_key = \"" + SavedKey +
                            "\"\nbase_url = \"http://me:" + SavedKey + "@127.0.0.1:1/v1\"\n");
        for (const QString &words :
             QStringList{"config", "config --json", "auth list", "auth list --json", "doctor", "auth status openai",
                         QString("auth set openai ") + SavedKey, QString("auth set openai --from-env ") + SavedKey}) {
            const Ended ended = f.run(words.split(' '));
            const QString printed = ended.out + ended.err;
            QVERIFY(!printed.isEmpty());
            QVERIFY2(!printed.contains(SavedKey) && !printed.contains(ScriptedModel::Key), qPrintable(printed));
        }
    }

    void aPipedKeyIsSavedUsedAndRemoved()
    {
        ProgramFixture f;
        requireSavedKey(f);
        const Ended saved = f.run({"auth", "set", "openai"}, QByteArray("\xef\xbb\xbf") + SavedKey + "\r\n");
        VERIFY_EXIT(saved, 0);
        const QString file = f.run({"auth", "path"}).out.trimmed();
        VERIFY_CONTAINS(saved.out, file);
        QCOMPARE(QFile::permissions(file) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        QCOMPARE(textOf(memberOf(f.run({"auth", "status", "openai", "--json"}).result(), "data"), "source"), "file");
        QCOMPARE(f.run({"-n", "hi"}).code, 0);

        QCOMPARE(f.run({"auth", "remove", "openai"}).code, 0);
        QCOMPARE(f.run({"-n", "hi"}).code, 1);
        QCOMPARE(f.run({"auth", "rm", "openai"}).code, 1);
    }

    void aKeyAndAnAddressCanComeFromFlags()
    {
        ProgramFixture f;
        requireSavedKey(f);
        f.setup.environment["MY_KEY"] = SavedKey;
        const Ended saved = f.run({"auth", "set", "custom", "--from-env", "MY_KEY", "--base-url", f.model.baseUrl()});
        VERIFY_EXIT(saved, 0);
        const Ended used = f.run({"-M", "custom:scripted", "-n", "hi"});
        VERIFY_EXIT(used, 0);
    }

    void aMissingKeyIsAFailure()
    {
        const ProgramFixture f;
        QCOMPARE(f.run({"auth", "set", "deepseek"}, "\n").code, 1);
        const Ended status = f.run({"auth", "status", "deepseek"});
        VERIFY_EXIT(status, 1);
        VERIFY_CONTAINS(status.out, "DEEPSEEK_API_KEY");
    }

    void aTypedKeyIsNotEchoed()
    {
        ProgramFixture f;
        requireSavedKey(f);
        Channel terminal(Channel::Kind::Terminal);
        f.setup.streams = {{STDIN_FILENO, terminal.theirs()}, {STDERR_FILENO, terminal.theirs()}};
        const auto program = f.start({"auth", "set", "openai"});
        EVENTUALLY(terminal.received().contains("not shown"));
        terminal.type(QByteArray(SavedKey) + '\n');
        QCOMPARE(program->finish().code, 0);
        QVERIFY(!terminal.received().contains(SavedKey));
        QVERIFY(terminal.echoes());
        QCOMPARE(f.run({"-n", "hi"}).code, 0);
    }

    void anInterruptedPromptGivesTheEchoBack()
    {
        ProgramFixture f;
        const Channel terminal(Channel::Kind::Terminal);
        f.setup.streams[STDIN_FILENO] = terminal.theirs();
        const auto program = f.start({"auth", "set", "openai"});
        EVENTUALLY(!terminal.echoes());
        program->sendSignal(SIGINT);
        QCOMPARE(program->finish().code, 130);
        QVERIFY(terminal.echoes());
    }

    void doctorPassesAWorkingSetUpWithoutSpendingTokens()
    {
        const ProgramFixture f;
        const Ended doctor = f.run({"doctor", "--json"});
        VERIFY_EXIT(doctor, 0);
        QCOMPARE(
            checkStatuses(doctor),
            "config:ok store:ok model:ok key:ok server:ok ripgrep:ok bash:ok sandbox:ok skills:ok display:warning");
        QCOMPARE(f.model.requestCount(), 0);
        VERIFY_CONTAINS(f.run({"doctor", "-M", "openai:scirpted"}).out, "Did you mean scripted?");
    }

    void doctorFindsEachFault()
    {
        ProgramFixture f;
        const auto verifyFinds = [&f](const QStringList &flags, const char *statuses, const char *remedy) {
            const Ended doctor = f.run(QStringList{"doctor", "--json"} + flags);
            VERIFY_EXIT(doctor, 1);
            VERIFY_CONTAINS(checkStatuses(doctor), statuses);
            VERIFY_CONTAINS(f.run(QStringList{"doctor"} + flags).out, remedy);
        };
        verifyFinds({"-M", "deepseek:deepseek-chat"}, "key:failed server:skipped", "gatehouse auth set deepseek");
        f.model.requireKey("another-key-entirely");
        verifyFinds({}, "key:ok server:failed", "OPENAI_API_KEY");
        f.setup.environment["PATH"] = f.scratch.home();
        verifyFinds({}, "ripgrep:failed bash:failed", "Install the package ripgrep");
        f.scratch.configure("= broken");
        verifyFinds({}, "config:failed store:ok model:skipped", "config.toml");
        f.setup.environment["XDG_DATA_HOME"] = "/dev/null";
        verifyFinds({}, "store:failed", "/dev/null/gatehouse");
    }
};

GATEHOUSE_TEST(SetupCommandsTest)

} // namespace gatehouse::test

#include "SetupCommandsTest.moc"
