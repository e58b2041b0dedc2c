#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Patience.h"

#include <unistd.h>

namespace gatehouse::test {

class HeadlessOutputTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheAgentsTextGoesToStandardOutput_data()
    {
        QTest::addColumn<QString>("spec");
        QTest::newRow("OpenAI") << ScriptedModel::Spec;
        QTest::newRow("Anthropic") << ScriptedModel::AnthropicSpec;
    }

    void onlyTheAgentsTextGoesToStandardOutput()
    {
        QFETCH(const QString, spec);
        ProgramFixture f;
        f.model.call({writeCall("a.txt", "one\n")}, "I will write it.");
        f.model.saySlowly("Done: 完成 👩‍💻", 3, 0);
        const Ended ended = f.run({"-n", "write a.txt", "-M", spec});
        VERIFY_EXIT(ended, 0);
        QCOMPARE(ended.out, "I will write it.\nDone: 完成 👩‍💻\n");
        VERIFY_CONTAINS(ended.err, "Wrote a.txt");
        VERIFY_CONTAINS(ended.err, "gatehouse -r " + f.newestThread().left(8));
        QCOMPARE(f.scratch.read("a.txt"), "one\n");
        QCOMPARE(f.model.lastRequest().isAnthropic(), spec == ScriptedModel::AnthropicSpec);
    }

    void quietPrintsNothingElse()
    {
        ProgramFixture f;
        f.model.call({{"ls", {{"path", "."}}}});
        f.model.say("Empty.");
        const Ended ended = f.run({"-qn", "look"});
        VERIFY_EXIT(ended, 0);
        QCOMPARE(ended.out, "Empty.\n");
        QCOMPARE(ended.err, "");
    }

    void theResultHasEveryPieceOfAReplyThatWasCutOff()
    {
        ProgramFixture f;
        f.model.call({{"ls", {{"path", "."}}}}, "I will look.");
        f.model.reply({.text = "First half", .cutOff = true});
        f.model.say("Second half");
        const Ended ended = f.run({"--json", "-n", "look"});
        VERIFY_EXIT(ended, 0);
        QCOMPARE(textOf(ended.result(), "text"), "First half\nSecond half");
    }

    void whiteSpaceThatStreamsInPiecesReachesATerminalWhole()
    {
        ProgramFixture f;
        Channel terminal(Channel::Kind::Terminal);
        f.setup.streams[STDOUT_FILENO] = terminal.theirs();
        const QString text = "a" + QString(200, ' ') + "b c  d";
        f.model.saySlowly(text, 3, 0);
        QCOMPARE(f.start({"-n", "hi"})->finish().code, 0);
        EVENTUALLY_EQUAL(terminal.received(), QString(text + '\n').toUtf8());
    }

    void aTerminalSeesTextAsItStreams()
    {
        ProgramFixture f;
        Channel terminal(Channel::Kind::Terminal);
        f.setup.streams[STDOUT_FILENO] = terminal.theirs();
        f.model.hold("Thinking aloud");
        const auto program = f.start({"-n", "hi"});
        EVENTUALLY_EQUAL(terminal.received(), "Thinking aloud");
        f.model.release();
        QCOMPARE(program->finish().code, 0);
        EVENTUALLY_EQUAL(terminal.received(), "Thinking aloud\n");
    }

    void aPipeGetsEachMessageAtOnceUnlessNoStream_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("early");
        QTest::newRow("by message") << QStringList() << "First.\n";
        QTest::newRow("--no-stream") << QStringList{"--no-stream"} << "";
    }

    void aPipeGetsEachMessageAtOnceUnlessNoStream()
    {
        QFETCH(const QStringList, flags);
        QFETCH(const QString, early);
        ProgramFixture f;
        f.model.call({{"ls", {{"path", "."}}}}, "First.");
        f.model.hold("Second.");
        const auto program = f.start(flags + QStringList{"-n", "hi"});
        EVENTUALLY(program->err().contains("Listed"));
        EVENTUALLY_EQUAL(program->out(), early);
        f.model.release();
        QCOMPARE(program->finish().out, "First.\nSecond.\n");
    }

    void noStreamKeepsTheTextOfAFailedRun()
    {
        ProgramFixture f;
        f.model.call({{"ls", {{"path", "."}}}}, "So far, so good.");
        f.model.fail(400, "no more");
        const Ended ended = f.run({"--no-stream", "-n", "hi"});
        VERIFY_EXIT(ended, 1);
        QCOMPARE(ended.out, "So far, so good.\n");
        VERIFY_CONTAINS(ended.err, "no more");
    }

    void textThatARetryVoidsNeverReachesAPipe()
    {
        ProgramFixture f;
        f.model.reply({.text = "The answer is 4", .hangUp = true});
        f.model.say("It is 42.");
        const Ended ended = f.run({"-n", "hi"});
        VERIFY_EXIT(ended, 0);
        QCOMPARE(ended.out, "It is 42.\n");
        VERIFY_CONTAINS(ended.err, "Retry 1 of");
    }

    void aTerminalIsToldWhichTextIsVoid()
    {
        ProgramFixture f;
        Channel terminal(Channel::Kind::Terminal);
        f.setup.streams = {{STDOUT_FILENO, terminal.theirs()}, {STDERR_FILENO, terminal.theirs()}};
        f.model.reply({.text = "The answer is 4", .hangUp = true});
        f.model.say("It is 42.");
        QCOMPARE(f.run({"-qn", "hi"}).code, 0);
        EVENTUALLY(terminal.received().endsWith("\nIt is 42.\n"));
        VERIFY_CONTAINS(terminal.received(), "The answer is 4\n[The text above is withdrawn.]\n");
    }

    void aCallWrittenAsTextIsRunAndNotPrinted()
    {
        ProgramFixture f;
        f.model.say(
            R"(<tool_call>{"name": "write_file", "arguments": {"file_path": "a", "content": "x"}}</tool_call>)");
        f.model.say("Written.");
        const Ended ended = f.run({"-n", "hi"});
        VERIFY_EXIT(ended, 0);
        QCOMPARE(f.scratch.read("a"), "x");
        QCOMPARE(ended.out, "Written.\n");
    }

    void aBrokenCallWrittenAsTextIsNeverASuccess()
    {
        ProgramFixture f;
        f.model.replyWith([](const ScriptedRequest &) {
            return ScriptedReply{.text = R"(<tool_call>{"name": "write_file", "arguments": {"file_path": )"};
        });
        const Ended ended = f.run({"-n", "hi"});
        VERIFY_EXIT(ended, 1);
        QVERIFY(f.model.requestCount() > 1);
    }

    void controlSequencesAreNeverPrintedRaw()
    {
        const QString hostile = QString::fromUtf16(u"a\x1b]0;title\ab\x9b"
                                                   u"2Jc\rd");
        const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
        ProgramFixture f;
        for (const QStringList &flags : {QStringList(), QStringList{"--json"}}) {
            f.model.call({commandCall(hostile), {"read_file", {{"file_path", hostile}}}}, hostile);
            f.model.fail(400, hostile);
            const Ended ended = f.run(flags + QStringList{"-S", "ls", "-n", hostile});
            VERIFY_EXIT(ended, 1);
            QVERIFY(!QString(ended.out + ended.err).contains(control));
            if (flags.isEmpty())
                VERIFY_CONTAINS(ended.out, "a<U+001B>]0;title");
            else
                QCOMPARE(textOf(ended.result(), "text"), hostile);
        }
        const QString thread = f.newestThread();
        for (const QString &words : QStringList{"list", "show " + thread, "export " + thread}) {
            const Ended ended = f.run(QStringList{"threads"} + words.split(' '));
            VERIFY_CONTAINS(ended.out, "title");
            QVERIFY2(!ended.out.contains(control), qPrintable(words));
        }
    }

    void jsonIsTypedLinesFromStartToResult()
    {
        ProgramFixture f;
        f.model.call({writeCall("a.txt", "one\n")}, "Writing.");
        f.model.saySlowly("All done.", 2, 0);
        const Ended ended = f.run({"--json", "-n", "write"});
        VERIFY_EXIT(ended, 0);

        QStringList types;
        for (const Json &line : ended.lines())
            types.append(textOf(line, "type", "untyped"));
        types.removeIf([](const QString &type) { return type == "text_delta" || type == "call_streaming"; });
        QCOMPARE(types.join(' '), "start user_message model_request assistant_message action_proposed action_decided "
                                  "checkpoint action_started tool_finished checkpoint model_request assistant_message "
                                  "turn_ended result");
        QString streamed;
        for (const Json &delta : ended.linesOfType("text_delta"))
            streamed += textOf(delta, "text");
        QCOMPARE(streamed, "Writing.All done.");

        const Json start = ended.lines().first();
        QCOMPARE(integerOf(start, "schema_version"), 1);
        QCOMPARE(textOf(start, "folder"), f.scratch.project());
        const Json expected{{"type", "result"},
                            {"schema_version", 1},
                            {"status", "completed"},
                            {"exit_code", 0},
                            {"error", nullptr},
                            {"thread_id", f.newestThread()},
                            {"text", "All done."},
                            {"criteria", Json::array()},
                            {"usage",
                             {{"input_tokens", 200},
                              {"cached_input_tokens", 0},
                              {"cache_write_tokens", 0},
                              {"output_tokens", 20},
                              {"cost_usd", nullptr}}}};
        QCOMPARE(dumpJson(ended.result()), dumpJson(expected));
    }

    void jsonWithNoStreamHasNoDeltas()
    {
        ProgramFixture f;
        f.model.say("Hello.");
        const Ended ended = f.run({"--json", "--no-stream", "-n", "hi"});
        QCOMPARE(ended.linesOfType("text_delta").size(), 0);
        QCOMPARE(ended.linesOfType("assistant_message").size(), 1);
    }

    void aClosedPipeStopsTheRun()
    {
        ProgramFixture f;
        Channel pipe(Channel::Kind::OutputPipe);
        pipe.closeOurs();
        f.setup.streams[STDOUT_FILENO] = pipe.theirs();
        f.model.call({{"ls", {{"path", "."}}}}, "Nobody reads this.");
        f.model.hold();
        const Ended ended = f.run({"-qn", "hi"});
        VERIFY_EXIT(ended, 141);
        QCOMPARE(ended.err, "");
    }

    void aFullDiskIsAnError()
    {
        ProgramFixture f;
        QFile full("/dev/full");
        QVERIFY(full.open(QIODevice::WriteOnly));
        f.setup.streams[STDOUT_FILENO] = full.handle();
        f.model.say("Lost.");
        const Ended ended = f.run({"--no-stream", "-n", "hi"});
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, "No space left");
    }

    void runsWithItsStandardStreamsClosed()
    {
        ProgramFixture f;
        f.setup.streams = {{STDIN_FILENO, -1}, {STDOUT_FILENO, -1}, {STDERR_FILENO, -1}};
        f.model.say("Unheard.");
        QCOMPARE(f.run({"-n", "hi"}).code, 0);
        f.setup.streams.clear();
        VERIFY_CONTAINS(f.run({"threads", "show", f.newestThread()}).out, "Unheard.");
    }
};

GATEHOUSE_TEST(HeadlessOutputTest)

} // namespace gatehouse::test

#include "HeadlessOutputTest.moc"
