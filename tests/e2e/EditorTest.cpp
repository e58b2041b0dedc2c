#include "tests/e2e/ProgramFixture.h"
#include "tests/support/FakeMcp.h"
#include "tests/support/Hooks.h"
#include "tests/support/Patience.h"

#include <csignal>

namespace gatehouse::test {

/// The guards of `--acp`, on raw lines. tests/interop/editor takes the main road with the official SDK.
class EditorTest : public QObject {
    Q_OBJECT

    struct Editor {
        explicit Editor(const ProgramFixture &fixture) : program({"--acp"}, fixture.setup)
        {
            call("initialize", {{"protocolVersion", 1}});
            const Json opened =
                call("session/new", {{"cwd", fixture.scratch.project()}, {"mcpServers", Json::array()}});
            session = textOf(memberOf(opened, "result"), "sessionId");
        }

        void send(const Json &message) { program.write(dumpJson(message) + "\r\n"); }

        /// The next message that has this member, passing over the updates.
        Json next(const char *member)
        {
            Json found;
            const auto arrived = [&] {
                const QStringList lines = program.out().split('\n');
                while (found.is_null() && read < lines.size() - 1) {
                    const Json message = parseJson(lines.at(read++).toUtf8());
                    found = message.contains(member) ? message : Json();
                }
                return !found.is_null();
            };
            return QTest::qWaitFor(arrived, PatienceMs) ? found : Json();
        }

        Json call(const QString &method, const Json &params)
        {
            send({{"jsonrpc", "2.0"}, {"id", method}, {"method", method}, {"params", params}});
            return next("id");
        }

        /// Gives its response, or the first request of the agent's.
        Json prompt(const QString &text = "go")
        {
            return call("session/prompt", {{"sessionId", session}, {"prompt", {{{"type", "text"}, {"text", text}}}}});
        }

        Program program;
        QString session;
        qsizetype read = 0;
    };

    static Json selected(const QString &option)
    {
        return {{"outcome", {{"outcome", "selected"}, {"optionId", option}}}};
    }
    static qint64 codeOf(const Json &response) { return integerOf(memberOf(response, "error"), "code"); }

private slots:
    void anEditorsServerIsGatedAndLastsFromPromptToPrompt()
    {
        ProgramFixture f;
        const FakeMcp fake(f.scratch);
        Json server = fake.definition();
        server["name"] = "My Server";
        Editor editor(f);
        const Json opened =
            editor.call("session/new", {{"cwd", f.scratch.project()}, {"mcpServers", Json::array({server})}});
        editor.session = textOf(memberOf(opened, "result"), "sessionId");
        for (int calls = 0; calls < 2; ++calls) {
            f.model.call({{"My_Server_echo"}});
            f.model.say("ok");
            const Json asked = editor.prompt();
            QCOMPARE(fake.calls(), calls);
            editor.send({{"id", memberOf(asked, "id")}, {"result", selected("allow")}});
            VERIFY_CONTAINS(dumpJson(editor.next("id")), "end_turn");
        }
        QCOMPARE(f.model.lastToolResults(), QStringList("echo {}"));
        QCOMPARE(fake.starts(), 1);
        editor.call("session/close", {{"sessionId", editor.session}});
        QCOMPARE(fake.alive(), 0);

        const Json another =
            editor.call("session/new", {{"cwd", f.scratch.project()}, {"mcpServers", Json::array({server})}});
        editor.session = textOf(memberOf(another, "result"), "sessionId");
        f.model.say("ok");
        editor.prompt();
        QCOMPARE(fake.alive(), 1);
        editor.program.closeInput();
        QCOMPARE(editor.program.finish().code, 0);
        QCOMPARE(fake.alive(), 0);
    }

    void aLongResultIsShownByItsEnds()
    {
        ProgramFixture f;
        f.model.call({commandCall("seq 200000")});
        f.model.say("ok");
        Editor editor(f);
        editor.send({{"id", memberOf(editor.prompt(), "id")}, {"result", selected("allow")}});
        VERIFY_CONTAINS(dumpJson(editor.next("id")), "end_turn");
        const QString card = editor.program.out().split('\n').filter("Exit code 0").value(0);
        VERIFY_CONTAINS(card, "200000\\n[Exit code 0]");
        QVERIFY(card.size() < 50000);
    }

    void embeddedAndMentionedFilesShareTheLimitOnAttachments()
    {
        ProgramFixture f;
        f.scratch.write("a.txt", "from the disk");
        Json blocks = Json::array({{{"type", "text"}, {"text", "Read @a.txt, for @nobody, and @a.txt!"}}});
        for (int number = 1; number <= 21; ++number) {
            const Json resource{{"uri", QString("note:%1").arg(number)}, {"text", "embedded words"}};
            blocks.push_back({{"type", "resource"}, {"resource", resource}});
        }
        f.model.say("ok");
        Editor editor(f);
        VERIFY_CONTAINS(dumpJson(editor.call("session/prompt", {{"sessionId", editor.session}, {"prompt", blocks}})),
                        "end_turn");
        QCOMPARE(f.model.lastRequest().body.count("embedded words"), 19);
        QCOMPARE(f.model.lastRequest().body.count("from the disk"), 1);
        VERIFY_CONTAINS(editor.program.out(), "at most 20 attachments. Left out: note:20, note:21");
    }

    void aBlobMayBeText()
    {
        ProgramFixture f;
        Editor editor(f);
        const auto embed = [&editor](const Json &resource) {
            const Json block{{"type", "resource"}, {"resource", resource}};
            return dumpJson(
                editor.call("session/prompt", {{"sessionId", editor.session}, {"prompt", Json::array({block})}}));
        };
        const auto blobOf = [](const QByteArray &bytes) {
            return Json{{"uri", "note:1"}, {"blob", bytes.toBase64().toStdString()}};
        };
        f.model.say("ok");
        VERIFY_CONTAINS(embed(blobOf(QByteArray("\xff\xfeq\0u\0u\0x\0", 10))), "end_turn");
        QVERIFY(f.model.lastRequest().body.contains("quux"));
        f.model.say("ok");
        VERIFY_CONTAINS(embed({{"uri", "note:2"}, {"text", "beside a null"}, {"blob", nullptr}}), "end_turn");
        QVERIFY(f.model.lastRequest().body.contains("beside a null"));
        VERIFY_CONTAINS(embed(blobOf(QByteArray(9, '\0'))), "neither text nor");
    }

    void aFailedCheckpointIsReported()
    {
        ProgramFixture f;
        f.scratch.write(".gitignore", QByteArray(2 << 20, '#'));
        f.model.call({commandCall("touch made")});
        f.model.say("ok");
        Editor editor(f);
        editor.send({{"id", memberOf(editor.prompt(), "id")}, {"result", selected("allow")}});
        VERIFY_CONTAINS(dumpJson(editor.next("id")), "end_turn");
        VERIFY_CONTAINS(editor.program.out(), "No checkpoint could be taken");
    }

    void aTitleIsNeverMarkup()
    {
        ProgramFixture f;
        Editor editor(f);
        const QList<std::pair<const char *, QString>> titles{{"make my_target -j2", "Run make my_target -j2"},
                                                             {"rm __init__.py", "Run `rm __init__.py`"},
                                                             {"rm *.o *.a", "Run `rm *.o *.a`"},
                                                             {"rm ![a](b) <img src=c>", "Run `rm ![a](b) <img src=c>`"},
                                                             {"rm http://a.test", "Run `rm http://a.test`"},
                                                             {"rm ``\n[a](b) `", "Run ``` rm `` ↵ [a](b) ` ```"}};
        for (const auto &[command, title] : titles) {
            f.model.call({commandCall(command)});
            f.model.say("ok");
            const Json asked = editor.prompt();
            QCOMPARE(textOf(memberOf(memberOf(asked, "params"), "toolCall"), "title"), title);
            editor.send({{"id", memberOf(asked, "id")}, {"result", selected("reject")}});
            VERIFY_CONTAINS(dumpJson(editor.next("id")), "end_turn");
        }
    }

    void onlyAnOfferedOptionApproves()
    {
        ProgramFixture f;
        Editor editor(f);
        const QList<Json> answers{{{"result", selected("always-9")}},
                                  {{"result", {{"outcome", {{"outcome", "other"}, {"optionId", "allow"}}}}}},
                                  {{"result", true}},
                                  {{"error", {{"code", -1}}}, {"result", selected("allow")}}};
        for (Json answer : answers) {
            f.model.call({writeCall("made", "x")});
            answer["id"] = memberOf(editor.prompt(), "id");
            editor.send(answer);
            VERIFY_CONTAINS(dumpJson(editor.next("id")), "none of its options");
        }
        QCOMPARE(f.storedCallStatuses(editor.session), QStringList(answers.size(), "not_run"));
        QVERIFY(!f.scratch.exists("made"));
    }

    void aLateApprovalAnswersNothingElse()
    {
        ProgramFixture f;
        Editor editor(f);
        f.model.call({writeCall("made", "x")});
        f.model.call({writeCall("made", "x")});
        f.model.say("ok");
        const Json first = editor.prompt();
        VERIFY_CONTAINS(dumpJson(editor.prompt()), "still working");
        editor.send({{"method", "session/cancel"}, {"params", {{"sessionId", editor.session}}}});
        VERIFY_CONTAINS(dumpJson(editor.next("id")), "cancelled");
        const Json second = editor.prompt();
        editor.send({{"id", first["id"]}, {"result", selected("allow")}});
        editor.send({{"id", second["id"]}, {"result", selected("reject")}});
        VERIFY_CONTAINS(dumpJson(editor.next("id")), "end_turn");
        QVERIFY(!f.scratch.exists("made"));
    }

    void badRequestsGetErrorsAndTheSessionLives()
    {
        ProgramFixture f;
        Editor editor(f);
        editor.program.write("{nonsense\n\n[1]\n");
        QCOMPARE(codeOf(editor.next("id")), -32700);
        QCOMPARE(codeOf(editor.next("id")), -32600);
        QCOMPARE(codeOf(editor.call("session/dance", 5)), -32601);
        QCOMPARE(codeOf(editor.call("session/new", {{"cwd", "."}})), -32602);
        QCOMPARE(codeOf(editor.call("session/prompt", {{"sessionId", 7}})), -32002);
        QCOMPARE(codeOf(editor.prompt(" ")), -32602);
        f.model.fail(401, "wrong key");
        VERIFY_CONTAINS(dumpJson(memberOf(editor.prompt(), "error")), "wrong key");
        f.model.say("ok");
        VERIFY_CONTAINS(dumpJson(editor.prompt()), "end_turn");
    }

    void theOutputHoldsNothingElseAndTheEndLeavesNoProcess_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("end of input") << 0;
        QTest::newRow("SIGTERM") << SIGTERM;
    }

    void theOutputHoldsNothingElseAndTheEndLeavesNoProcess()
    {
        QFETCH(const int, signal);
        ProgramFixture f;
        f.scratch.configure(QByteArray(ProgramFixture::Settings) + "unknown = 1\n");
        f.setup.environment = {
            {"QT_LOGGING_RULES", "*=true"}, {"QT_DEBUG_PLUGINS", "1"}, {"GATEHOUSE_LOG_LEVEL", "debug"}};
        const QString loud = "echo chatter; echo clatter >&2; echo >>printed";
        f.scratch.write(f.scratch.home() + "/.deepagents/hooks.json",
                        hooksJson({{"SessionStart", "", loud},
                                   {"PreToolUse", "", loud},
                                   {"SessionEnd", "", loud},
                                   {"UserPromptSubmit", "", loud + "; exit 1"}}));
        f.model.call({commandCall("echo noise; echo more >&2; echo $$ >pid; exec sleep 600")});
        Editor editor(f);
        // Whatever a library prints goes the way of the errors.
        const QString descriptors = QString("/proc/%1/fd/").arg(editor.program.pid());
        QCOMPARE(QFile::symLinkTarget(descriptors + '1'), QFile::symLinkTarget(descriptors + '2'));
        const Json request = editor.prompt();
        editor.send({{"id", request["id"]}, {"result", selected("allow")}});
        EVENTUALLY(f.scratch.read("pid").endsWith('\n'));

        if (signal == 0)
            editor.program.closeInput();
        else
            editor.program.sendSignal(signal);
        VERIFY_CONTAINS(dumpJson(editor.next("id")), "cancelled");
        const Ended ended = editor.program.finish();
        VERIFY_EXIT(ended, signal == 0 ? 0 : 128 + signal);
        QVERIFY(!processIsAlive(f.scratch.read("pid").trimmed().toLongLong()));
        VERIFY_CONTAINS(ended.err, "unknown");
        VERIFY_CONTAINS(ended.out, "clatter"); // in the warning of the hook that failed
        QCOMPARE(f.scratch.read("printed").size(), 4);
        for (const Json &line : ended.lines())
            QCOMPARE(textOf(line, "jsonrpc"), "2.0");
    }
};

GATEHOUSE_TEST(EditorTest)

} // namespace gatehouse::test

#include "EditorTest.moc"
