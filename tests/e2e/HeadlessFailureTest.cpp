#include "tests/e2e/ProgramFixture.h"

#include <QStringEncoder>
#include <QTcpServer>

namespace gatehouse::test {

class HeadlessFailureTest : public QObject {
    Q_OBJECT

    static void verifyFailed(const Ended &ended, const QString &kind, const QString &cause)
    {
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, cause);
        const Json result = ended.result();
        QCOMPARE(textOf(result, "status"), "error");
        QCOMPARE(textOf(memberOf(result, "error"), "kind"), kind);
        VERIFY_CONTAINS(textOf(memberOf(result, "error"), "message"), cause);
    }

private slots:
    void aBrokenConfigNamesItsLine()
    {
        const ProgramFixture f;
        f.scratch.configure("[models]\ndefault = \"openai:scripted\n");
        const Ended ended = f.run({"--json", "-n", "hi"});
        verifyFailed(ended, "invalid", "config.toml");
        QVERIFY2(ended.err.contains(QRegularExpression("(line |:)2\\b")), qPrintable(ended.err));
    }

    void anUnknownKeyWarnsOnceAndTheRunGoesOn()
    {
        ProgramFixture f;
        f.scratch.configure(QByteArray(ProgramFixture::Settings) + "[shell]\nalow_list = [\"ls\"]\n");
        f.model.say("ok");
        const Ended ended = f.run({"-qn", "hi"});
        VERIFY_EXIT(ended, 0);
        QCOMPARE(ended.err.count("alow_list"), 1);
        VERIFY_CONTAINS(ended.err, "allow_list");
    }

    void configReadsTheSameHoweverItWasSaved()
    {
        const QString text = "# 设置\r\n[models]\r\ndefault = \"openai:from-file\"\r\n";
        const auto marked = [&text](QStringConverter::Encoding encoding) {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text));
        };
        for (const QByteArray &bytes : {text.toUtf8(), QByteArray("\xef\xbb\xbf" + text.toUtf8()),
                                        marked(QStringConverter::Utf16LE), marked(QStringConverter::Utf16BE)}) {
            ProgramFixture f;
            f.scratch.configure(bytes);
            f.model.say("ok");
            const Ended ended = f.run({"-qn", "hi"});
            VERIFY_EXIT(ended, 0);
            QCOMPARE(ended.err, "");
            QCOMPARE(textOf(f.model.lastRequest().json(), "model"), "from-file");
        }
    }

    void withNoModelItSaysHowToChooseOne()
    {
        ProgramFixture f;
        f.scratch.configure("");
        f.setup.environment = {{"OPENAI_API_KEY", ""}, {"ANTHROPIC_API_KEY", ""}};
        verifyFailed(f.run({"--json", "-n", "hi"}), "no_model", "-M");
    }

    void aWrongKeyNamesItsVariableAndKeepsTheTask()
    {
        ProgramFixture f;
        f.model.requireKey("another-key-entirely");
        const Ended ended = f.run({"--json", "-n", "a long task"});
        verifyFailed(ended, "auth", "OPENAI_API_KEY");
        VERIFY_CONTAINS(f.run({"threads", "show", textOf(ended.result(), "thread_id")}).out, "> a long task");
    }

    void aDeadServerNamesItsAddress()
    {
        ProgramFixture f;
        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        const QString address = QString("127.0.0.1:%1").arg(closed.serverPort());
        closed.close();
        f.setup.environment["OPENAI_BASE_URL"] = "http://" + address + "/v1";
        verifyFailed(f.run({"--json", "--max-retries", "0", "-n", "hi"}), "network", address);
    }

    void maxRetriesBoundsTheAttempts()
    {
        ProgramFixture f;
        for (int attempt = 0; attempt < 5; ++attempt)
            f.model.fail(503, "overloaded", {{"Retry-After", "0"}});
        const Ended ended = f.run({"--json", "--max-retries", "2", "-n", "hi"});
        VERIFY_EXIT(ended, 1);
        QCOMPARE(f.model.requestCount(), 3);
        QCOMPARE(ended.linesOfType("retry_scheduled").size(), 2);
    }

    void aStoreThatCannotBeOpenedStopsTheRunBeforeItStarts()
    {
        const ProgramFixture f;
        f.scratch.write(f.scratch.home() + "/.local/share/gatehouse", "a file, not a folder");
        verifyFailed(f.run({"--json", "-n", "hi"}), "io", ".local/share/gatehouse");
        QCOMPARE(f.model.requestCount(), 0);
    }

    void aStepLimitExits124_data()
    {
        QTest::addColumn<QString>("flag");
        QTest::newRow("turns") << "--max-turns";
        QTest::newRow("steps") << "--recursion-limit";
    }

    void aStepLimitExits124()
    {
        QFETCH(const QString, flag);
        ProgramFixture f;
        for (int step = 0; step < 9; ++step)
            f.model.call({writeCall(QString::number(step), "x")});
        const Ended ended = f.run({"--json", flag, "3", "-n", "go"});
        VERIFY_EXIT(ended, 124);
        QCOMPARE(textOf(ended.result(), "status"), "max_turns");
        VERIFY_CONTAINS(ended.err, flag);
        QCOMPARE(f.model.requestCount(), 3);
    }

    void anAnswerOnTheLastAllowedTurnIsComplete()
    {
        ProgramFixture f;
        f.model.call({writeCall("a", "x")});
        f.model.say("Done.");
        QCOMPARE(f.run({"--max-turns", "2", "-n", "go"}).code, 0);
    }
};

GATEHOUSE_TEST(HeadlessFailureTest)

} // namespace gatehouse::test

#include "HeadlessFailureTest.moc"
