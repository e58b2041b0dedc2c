#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Patience.h"

#include <QStringEncoder>

#include <unistd.h>

namespace gatehouse::test {

class HeadlessInputTest : public QObject {
    Q_OBJECT

private slots:
    void pipedTextComesBeforeTheTask()
    {
        ProgramFixture f;
        f.model.say("ok");
        QCOMPARE(f.run({"-n", "Explain this."}, "\nerror: boom\n").code, 0);
        QCOMPARE(f.lastPrompt(), "error: boom\n\nExplain this.");
    }

    void onlyTheTypedTaskAttachesFiles()
    {
        ProgramFixture f;
        f.scratch.write("piped.txt", "named by the pipe");
        f.scratch.write("typed.txt", "named by the user");
        f.model.say("ok");
        QCOMPARE(f.run({"-n", "Compare with @typed.txt"}, "+ see @piped.txt\n").code, 0);
        const QString sent = f.model.lastRequest().userTexts().join('\n');
        VERIFY_CONTAINS(sent, "named by the user");
        QVERIFY(!sent.contains("named by the pipe"));
    }

    void pipedTextReadsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "请修复这个错误，然后运行测试。\r\nThanks\r\n";
        const auto marked = [&text](QStringConverter::Encoding encoding) {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text));
        };
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("UTF-8 with BOM") << "\xef\xbb\xbf" + text.toUtf8();
        QTest::newRow("UTF-16LE") << marked(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << marked(QStringConverter::Utf16BE);
        QTest::newRow("GBK") << QByteArray::fromHex("c7ebd0deb8b4d5e2b8f6b4edcef3a3acc8bbbaf3d4cbd0d0b2e2cad4a1a3") +
                                    "\r\nThanks\r\n";
    }

    void pipedTextReadsTheSameHoweverItWasSaved()
    {
        QFETCH(const QByteArray, bytes);
        ProgramFixture f;
        f.model.say("ok");
        const Ended ended = f.run({}, bytes);
        VERIFY_EXIT(ended, 0);
        QCOMPARE(f.lastPrompt(), "请修复这个错误，然后运行测试。\nThanks");
    }

    void theTaskCanAttachAFile()
    {
        ProgramFixture f;
        f.scratch.write("notes.txt", "the content");
        f.model.say("ok");
        QCOMPARE(f.run({"-n", "Sum up @notes.txt"}).code, 0);
        VERIFY_CONTAINS(f.model.lastRequest().userTexts().join('\n'), "the content");
    }

    void binaryOrOversizedInputIsRefused()
    {
        const ProgramFixture f;
        const Ended binary = f.run({"-n", "hi"}, QByteArray::fromHex("89504e470d0a1a0a0000000d49484452000001"));
        VERIFY_EXIT(binary, 1);
        VERIFY_CONTAINS(binary.err, "binary");

        const Ended large = f.run({"--json"}, QByteArray((10 << 20) + 1, 'x'));
        VERIFY_EXIT(large, 1);
        VERIFY_CONTAINS(large.err, "10 MiB");
        QCOMPARE(textOf(large.result(), "status"), "error");
        QCOMPARE(f.model.requestCount(), 0);
    }

    void anEmptyPipeThatNeverClosesIsLeftUnread()
    {
        ProgramFixture f;
        f.model.say("Hello.");
        const Ended ended = Program({"-n", "hi"}, f.setup).finish();
        VERIFY_EXIT(ended, 0);
        QCOMPARE(ended.out, "Hello.\n");
        VERIFY_CONTAINS(ended.err, "left unread");
    }

    void aSlowPipeIsAnnouncedAndReadWhole()
    {
        ProgramFixture f;
        f.model.say("ok");
        Program program({"-n", "Explain."}, f.setup);
        program.write("first ");
        EVENTUALLY(program.err().contains("Waiting for the end of standard input"));
        QCOMPARE(f.model.requestCount(), 0);
        program.write("second");
        program.closeInput();
        QCOMPARE(program.finish().code, 0);
        QCOMPARE(f.lastPrompt(), "first second\n\nExplain.");
    }

    void stdinWaitsUntilTheTimeout()
    {
        const ProgramFixture f;
        const Ended ended = Program({"--stdin", "--json", "--timeout", "3", "-n", "hi"}, f.setup).finish();
        VERIFY_EXIT(ended, 124);
        QCOMPARE(textOf(ended.result(), "status"), "timeout");
        QVERIFY(memberOf(ended.result(), "thread_id").is_null());
        QCOMPARE(f.model.requestCount(), 0);
    }

    void stdinNeedsAPipeWithATask()
    {
        ProgramFixture f;
        f.model.say("ok");
        QCOMPARE(f.run({"--stdin"}, "the task").code, 0);
        QCOMPARE(f.lastPrompt(), "the task");

        const Ended empty = f.run({"--stdin"}, " \n");
        VERIFY_EXIT(empty, 2);
        VERIFY_CONTAINS(empty.err, "The task is empty");

        const Channel terminal(Channel::Kind::Terminal);
        f.setup.streams[STDIN_FILENO] = terminal.theirs();
        const Ended typed = f.run({"--stdin"});
        VERIFY_EXIT(typed, 1);
        VERIFY_CONTAINS(typed.err, "is a terminal");
    }
};

GATEHOUSE_TEST(HeadlessInputTest)

} // namespace gatehouse::test

#include "HeadlessInputTest.moc"
