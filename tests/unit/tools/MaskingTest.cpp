#include "services/base/Masking.h"

#include "services/text/OutputBuffer.h"
#include "services/tools/ToolSupport.h"
#include "services/workspace/Search.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/tools/ToolBench.h"

namespace gatehouse::test {

class MaskingTest : public QObject {
    Q_OBJECT

    static constexpr const char *Key = "Zq7aZq7bZq7cZq7dZq7eZq7fZq7gZq7hZq7iZq7j";

private slots:
    void initTestCase() { registerSecret(Key); }

    void whatIsShapedLikeASecretIsRedacted()
    {
        const QString body = QString("aB3").repeated(12);
        const QStringList secrets{"sk-proj-" + body,
                                  "ghp_" + body,
                                  "tvly-dev-" + body,
                                  "xoxb-" + body,
                                  "AKIA" + QString(16, 'Q'),
                                  "eyJ" + body + ".eyJ" + body + '.' + body,
                                  Key};
        for (const QString &secret : secrets) {
            QCOMPARE(redactSecrets("use '" + secret + "' now"), "use '[masked key]' now");
            QCOMPARE(redactSecrets("line\\n" + secret), "line\\n[masked key]");
            VERIFY_CONTAINS(redactSecrets(QChar(0xD800) + (' ' + secret)), "[masked key]");
        }
        QCOMPARE(redactSecrets("Authorization: Bearer " + body), "Authorization: Bearer [masked key]");
        QCOMPARE(redactSecrets("DB_PASSWORD=" + body), "DB_PASSWORD=[masked key]");
        QCOMPARE(redactSecrets("postgres://me:hunter2@db/x"), "postgres://me:[masked key]@db/x");
    }

    void aMaskSplitsNoEscape()
    {
        const QString body = QString("aB3").repeated(12);
        QCOMPARE(redactSecrets("token=\\u0000" + body), "token=\\u0000[masked key]");
        QCOMPARE(redactSecrets("token=\\n" + body), "token=\\n[masked key]");
        QCOMPARE(redactSecrets("a\\npm_" + body), "a[masked key]");
        QCOMPARE(redactSecrets("a\\\\npm_" + body), "a\\\\[masked key]");
    }

    void aPrivateKeyIsRedactedHoweverItIsWritten()
    {
        const QString line = QString("MIIE+/Qz").repeated(8);
        for (const char *lineBreak : {"\n", "\r\n", "\\n", "\n+", "\n-", "\n    "}) {
            const QStringList lines{
                "-----BEGIN RSA PRIVATE KEY-----", line, line, "Qz==", "-----END RSA PRIVATE KEY-----", "after"};
            const QString redacted = redactSecrets(lines.join(lineBreak));
            QVERIFY2(!redacted.contains("Qz") && redacted.endsWith(lines.sliced(4).join(lineBreak)),
                     qPrintable(redacted));
            QVERIFY(!redactSecrets(lines.first(3).join(lineBreak)).contains("Qz"));
        }
    }

    void redactionHidesNeitherCodeNorCommands()
    {
        for (const char *text :
             {"task-runner-configuration-v2-for-tests", "sk-learn-is-a-library-for-python",
              "token = read_token_from_file_2(path)", "commit 6280f31c0ffee6280f31c0ffee6280f31c0ffee12",
              "http://host:8080/a@b", "https://u:$(reboot)@host",
              "echo -----BEGIN PRIVATE KEY-----\nrm -rf build\necho -----END PRIVATE KEY-----"})
            QCOMPARE(redactSecrets(text), text);
    }

    void aFileWithATokenShapeIsReadAndEditedExactly()
    {
        ToolBench bench;
        const QString line = "fixture = ghp_" + QString("aB3").repeated(12);
        bench.write("a.txt", line.toUtf8());
        VERIFY_CONTAINS(bench.call("read_file", {{"file_path", "a.txt"}}).content, line);
        QCOMPARE(bench.edit("a.txt", line, line + " # fake").status, ToolStatus::Done);
    }

    void noCutLeavesPartOfAKnownKey()
    {
        ToolBench bench;
        const auto straddling = [](qsizetype cut) { return QByteArray(cut - 20, '.') + Key + QByteArray(500, '.'); };
        bench.write("read.txt", straddling(MostResultCharacters - 100));
        bench.write("excerpt.txt", "needle" + straddling(400 - 6));
        bench.write("found.txt", QByteArray(LongestFoundLine - 100, '.') + "needle" + straddling(100 - 6));
        bench.write("near.txt", "value" + straddling(300 - 5));
        OutputBuffer output;
        output.append(straddling(OutputBuffer::HeadBytes) + QByteArray(50000, '.') + Key +
                      QByteArray(OutputBuffer::TailBytes - 20, '.'));

        const QString grepped = bench.call("grep", {{"pattern", "needle"}, {"output_mode", "content"}}).content;
        QCOMPARE(grepped.count(SecretMask), 2);
        const QStringList texts{bench.call("read_file", {{"file_path", "read.txt"}}).content, grepped,
                                bench.edit("near.txt", "value" + QString(280, '.') + 'x', "y").content, output.text()};
        for (const QString &text : texts)
            QVERIFY2(text.contains(SecretMask) && !text.contains("Zq7"), qPrintable(text.right(600)));
        QVERIFY(!bench.call("read_file", {{"file_path", "read.txt"}, {"column", MostResultCharacters - 115}})
                     .content.contains("Zq7"));
    }

    void theMaskIsNeverWrittenInPlaceOfAKey()
    {
        ToolBench bench;
        const QByteArray original = QByteArray("key = ") + Key + "\nport = 1\n";
        bench.write("app.ini", original);
        VERIFY_CONTAINS(bench.overwrite("app.ini", "key = [masked key]\nport = 2\n").content, "stands for a key");
        VERIFY_CONTAINS(bench.overwrite("copy.ini", "key = [masked key]\n").content, "stands for a key");
        VERIFY_CONTAINS(bench.edit("app.ini", "port = 1", "again = [masked key]").content, "stands for a key");
        VERIFY_CONTAINS(bench.edit("app.ini", "[masked key]\nport = 1", "x").content, "a key that you are not shown");
        QVERIFY(bench.read("app.ini") == original && !bench.exists("copy.ini"));

        QCOMPARE(bench.edit("app.ini", "port = 1", "port = 2").status, ToolStatus::Done);
        bench.write("doc.md", "Keys show as [masked key].\n");
        QCOMPARE(bench.overwrite("doc.md", "Keys appear as [masked key].\n").status, ToolStatus::Done);
    }
};

GATEHOUSE_TEST(MaskingTest)

} // namespace gatehouse::test

#include "MaskingTest.moc"
