#include "services/sandbox/SandboxRequest.h"
#include "tests/support/Expect.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QStringEncoder>

namespace gatehouse::test {

class SetupScriptTest : public QObject {
    Q_OBJECT

    static Result<SetupScript> read(const QByteArray &bytes, const QStringList &permitted = {})
    {
        const Scratch scratch;
        scratch.write("setup.sh", bytes);
        return readSetupScript(scratch.path("setup.sh"), permitted);
    }

private slots:
    void readsAFileAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString windows = "echo 'grüße'\r\ntrue\r\n";
        const auto encoded = [&windows](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(windows);
        };
        QTest::newRow("clean") << QByteArray("echo 'grüße'\ntrue\n");
        QTest::newRow("CR") << QByteArray("echo 'grüße'\rtrue\r");
        QTest::newRow("BOM and CRLF") << encoded(QStringConverter::Utf8);
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE);
    }

    void readsAFileAsPeopleSaveIt()
    {
        QFETCH(const QByteArray, bytes);
        const Result<SetupScript> script = read(bytes);
        VERIFY_OK(script);
        QCOMPARE(script->text, "echo 'grüße'\ntrue\n");
    }

    void refusesWhatIsNoScript()
    {
        VERIFY_CONTAINS(read(" \n").error().message, "empty");
        VERIFY_CONTAINS(read(QByteArray("\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0>\0", 20)).error().message, "not a text");
    }

    void expandsOnlyBracedNamesThatAreSet()
    {
        const ScopedVariable colour("COLOUR", "red ${SIZE}");
        const ScopedVariable size("SIZE", "9");
        const Result<SetupScript> script =
            read("'${COLOUR}' $COLOUR ${COLOUR:-x} \\${COLOUR} $$ ${HOME} ${PATH} ${UNSET} ${SIZE}${SIZE}");
        VERIFY_OK(script);
        QCOMPARE(script->variables.size(), 2);
        QCOMPARE(script->expanded().value_or(QString()),
                 "'red ${SIZE}' $COLOUR ${COLOUR:-x} \\${COLOUR} $$ ${HOME} ${PATH} ${UNSET} 99");
    }

    void sendsASecretOnlyIfPermitted_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("masked");
        const auto row = [](const char *name, const QString &value, const char *masked) {
            QTest::newRow(name) << QByteArray(name) << value << masked;
        };
        for (const char *name : {"GITHUB_TOKEN", "openai_api_key", "PGPASSWORD", "DB_PASS", "AWS_ACCESS_KEY_ID"})
            row(name, "plain", "plain");
        row("DATABASE_URL", "postgres://me:p%40ss@db/app", "p@ss");
        row("REDIS_URL", "redis://:sesame@cache", "sesame");
        row("PIP_EXTRA_INDEX_URL", "https://a:first@one.invalid/ https://b:second@two.invalid/", "second");
        row("DEPLOY", "-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBg\n-----END PRIVATE KEY-----", "MIIEvQIBADANBg");
        for (const char *name : {"GIT_AUTHOR_NAME", "KEYBOARD", "TOKENIZERS_PARALLELISM", "BYPASS_CACHE"})
            row(name, "plain", "");
        row("INDEX_URL", "https://me@example.com:8443/simple", "");
    }

    void sendsASecretOnlyIfPermitted()
    {
        QFETCH(const QByteArray, name);
        QFETCH(const QString, value);
        QFETCH(const QString, masked);
        const ScopedVariable variable(name, value);
        const QByteArray text = "${" + name + "}";
        const Result<QString> unasked = read(text).value().expanded();
        QCOMPARE(unasked.has_value(), masked.isEmpty());
        QVERIFY(unasked || (unasked.error().message.contains(name) && !unasked.error().message.contains(value)));

        const SetupScript permitted = read(text, {QString(name)}).value();
        QCOMPARE(permitted.expanded().value_or(QString()), value);
        QVERIFY(masked.isEmpty() ? permitted.secretValues().isEmpty() : permitted.secretValues().contains(masked));
    }

    void knowsWhetherItComesFromTheProject()
    {
        const Scratch scratch;
        scratch.write("../outside.sh", "true");
        scratch.write("inside.sh", "true");
        QVERIFY(QDir(scratch.project()).mkdir("sub") && QFile::link("..", scratch.path("up")));
        const auto comesFromIt = [&scratch](const QString &name) {
            return readSetupScript(scratch.path(name), {}).value().comesFrom(scratch.project());
        };
        QVERIFY(!comesFromIt("../outside.sh"));
        QVERIFY(comesFromIt("sub/../inside.sh") && comesFromIt("up/outside.sh"));
    }

    void readsDurations()
    {
        const QMap<QString, qint64> all{{"90", 90}, {"45s", 45}, {"30 M", 1800}, {"2h", 7200}, {"7d", 604800},
                                        {"", -1},   {"0", -1},   {"-5", -1},     {"1.5h", -1}, {"999999999d", -1}};
        for (const auto &[text, seconds] : all.asKeyValueRange())
            QCOMPARE(parseDuration(text).value_or(-1), seconds);
    }

    void oneThatIsTooLargeIsNamedWithTheLimit()
    {
        const Scratch scratch;
        scratch.write("setup.sh", QByteArray((1 << 20) + 1, '#'));
        VERIFY_CONTAINS(readSetupScript(scratch.path("setup.sh"), {}).error().message, "setup.sh is larger than 1 MiB");
    }
};

GATEHOUSE_TEST(SetupScriptTest)

} // namespace gatehouse::test

#include "SetupScriptTest.moc"
