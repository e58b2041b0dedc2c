#include "tests/support/Hooks.h"

#include "services/base/Background.h"
#include "services/base/Folders.h"
#include "services/gate/ThreadMode.h"
#include "services/hooks/HookFile.h"
#include "services/hooks/HookRuns.h"
#include "services/hooks/TurnHooks.h"
#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"
#include "tests/support/Expect.h"
#include "tests/support/FakeMcp.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

class HooksTest : public QObject {
    Q_OBJECT

    static void own(const Session &s, const QList<SampleHook> &hooks)
    {
        s.scratch.write(configFolder() + "/hooks.json", hooksJson(hooks));
    }

    static void trusted(const Session &s, const QList<SampleHook> &hooks)
    {
        s.scratch.write(".gatehouse/hooks.json", hooksJson(hooks));
        QVERIFY(setTrusted(hookTrustables(s.scratch.project()).first(), true));
    }

    static void act(Session &s, const QList<ScriptedCall> &calls)
    {
        s.model.call(calls);
        s.model.say("ok");
        s.send("go");
    }

    /// What the hooks that run `cat >>seen` were given.
    static QList<Json> seen(const Session &s)
    {
        QList<Json> inputs;
        for (const QByteArray &line : s.scratch.read("seen").trimmed().split('\n'))
            inputs.append(parseJson(line));
        return inputs;
    }

    static QString notices(const Session &s)
    {
        QString text;
        for (const Notice &notice : s.all<Notice>())
            text += notice.text + '\n';
        return text;
    }

private slots:
    void theTranscriptLacksWhatAPrivateCommandPrinted()
    {
        Session s;
        own(s, {{"Stop", "", "cat $(grep -o '/[[:alnum:]/._-]*jsonl') >transcript"}});
        s.controller->runCommand("echo for all");
        s.controller->runCommand("echo for my eyes", true);
        s.settle();
        s.model.say("done");
        s.send("go");
        VERIFY_CONTAINS(s.scratch.read("transcript"), "for all");
        QVERIFY(!s.scratch.read("transcript").contains("for my eyes"));
    }

    void everyEventGetsItsInput()
    {
        Session s;
        QList<SampleHook> hooks;
        for (const QString &event : hookEventNames())
            hooks.append({event, event == "Notification" ? "agent_completed" : "", "cat >>seen"});
        hooks.append({"SubagentStop", "general-purpose",
                      "cat $(grep -o '/[^\"]*\\.jsonl') >transcripts; env >env; echo noted >&2; exit 2"});
        own(s, hooks);
        qputenv("SOME_TOKEN", "hidden");
        s.scratch.write("f", "text");
        s.model.call({{"task", {{"description", "look"}, {"subagent_type", "general-purpose"}}}});
        s.model.call({{"read_file", {{"file_path", "f"}, {"offset", 0}}}, readCall("missing")});
        s.model.say("report");
        s.model.say("done");
        s.send("go");
        s.rule({true});
        qunsetenv("SOME_TOKEN");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "noted");
        const QString thread = s.controller->info().id;
        s.reopen();
        sandboxPool().waitForDone();

        const QList<Json> inputs = seen(s);
        QStringList order;
        for (const Json &input : inputs) {
            order.append(textOf(input, "hook_event_name"));
            QVERIFY(textOf(input, "session_id") == thread && textOf(input, "cwd") == s.scratch.project());
        }
        QCOMPARE(order.join(' '),
                 "SessionStart UserPromptSubmit PreToolUse PermissionRequest SubagentStart PreToolUse "
                 "PostToolUse PreToolUse PostToolUseFailure SubagentStop PostToolUse Stop Notification "
                 "SessionEnd");
        QVERIFY(inputs[0]["source"] == "startup" && inputs[1]["prompt"] == "go");
        QVERIFY(inputs[5]["tool_name"] == "Read" && inputs[5]["agent_type"] == "general-purpose");
        QVERIFY(inputs[5]["tool_input"] == Json({{"file_path", s.scratch.path("f")}, {"offset", 1}}));
        VERIFY_CONTAINS(textOf(inputs[6]["tool_response"], "content"), "text");
        QCOMPARE(textOf(inputs[11], "last_assistant_message"), "done");
        VERIFY_CONTAINS(s.scratch.read("transcripts"), R"("content":"go")");
        VERIFY_CONTAINS(s.scratch.read("transcripts"), R"("content":"report")");
        QVERIFY(!QFile::exists(textOf(inputs[0], "transcript_path")));
        const QByteArray environment = s.scratch.read("env");
        QVERIFY(environment.contains("GATEHOUSE_PROJECT_DIR=") && !environment.contains("hidden") &&
                !environment.contains(ScriptedModel::Key));

        s.model.say("again");
        s.send("more");
        QCOMPARE(textOf(seen(s).value(14), "source"), "resume");
        s.reopen();
        sandboxPool().waitForDone();
    }

    void aGuardFailsClosed_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("why");
        QTest::newRow("exit 2") << "echo no way >&2; exit 2" << "no way";
        QTest::newRow("deny") << deciding("deny") << "because";
        QTest::newRow("crash") << "kill -KILL $$" << "code 137";
        QTest::newRow("timeout") << "sleep 600" << "within 1 s";
        QTest::newRow("chatter before JSON") << "echo hi; " + deciding("allow") << "not one valid JSON";
        QTest::newRow("much chatter before JSON") << "seq 100000; " + deciding("deny") << "not one valid JSON";
        QTest::newRow("misspelt") << deciding("Deny") << "permissionDecision";
    }

    void aGuardFailsClosed()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, why);
        Session s;
        own(s, {{"PreToolUse", "", deciding("allow")},
                {"PreToolUse", "Write", command, {{"timeout", command.startsWith("sleep") ? 1 : 600}}}});
        s.controller->setMode(Mode::Yolo);
        act(s, {writeCall("m", "x")});
        QVERIFY(!s.scratch.exists("m"));
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), why);
        QCOMPARE(s.all<ActionDecided>().value(0).by, Decider::Hook);
        QCOMPARE(recentHookRuns(s.scratch.project(), 9).size(), 2);
    }

    void anAllowStandsInOnlyForTheMode()
    {
        Session s;
        own(s, {{"PreToolUse", "Write", deciding("allow")},
                {"PermissionRequest", "", R"(echo '{"hookSpecificOutput":{"decision":{"behavior":"allow"}}}')"}});
        const Rule noTouch{.stance = Rule::Stance::Deny, .kind = Rule::Kind::PathPattern, .pattern = "denied"};
        QVERIFY(withStore([&](ThreadStore &store) { return storeRules(store, {noTouch}); }));
        s.scratch.write(".env", "A=1");
        s.scratch.write("proof.sh", "true");
        s.command(AcceptCriteria{.kind = Rubric::Kind::Sticky,
                                 .criteria = {{.text = "proven", .check = "true", .protect = {"proof.sh"}}}});
        act(s, {writeCall("plain", "x"), writeCall("denied", "x"), writeCall("AGENTS.md", "x"), readCall(".env"),
                writeCall("proof.sh", "x"), runCall("cat .env"), runCall("cat <.env"), runCall("echo 1 >ran")});
        QCOMPARE(s.review().size(), 5);
        s.rule({false, false, false, false, false});
        QVERIFY(s.scratch.exists("plain") && !s.scratch.exists("denied"));
        QList<Decider> deciders;
        for (const ActionDecided &decided : s.all<ActionDecided>().mid(0, 3))
            deciders.append(decided.by);
        QCOMPARE(deciders, QList({Decider::Hook, Decider::Rule, Decider::Hook}));
    }

    void aProjectsHookCannotAllow()
    {
        Session s;
        trusted(s, {{"PreToolUse", "", deciding("allow")},
                    {"PermissionRequest", "", R"(echo '{"hookSpecificOutput":{"decision":{"behavior":"allow"}}}')"}});
        act(s, {writeCall("m", "x")});
        QCOMPARE(s.review().size(), 1);
        QCOMPARE(recentHookRuns(s.scratch.project(), 9).size(), 2);
    }

    void anAskHoldsInYoloAndForReads()
    {
        Session s;
        own(s, {{"PreToolUse", "", deciding("ask")}});
        s.scratch.write("f", "private words");
        s.controller->setMode(Mode::Yolo);
        act(s, {readCall("f"), {"grep", {{"pattern", "words"}}}, runCall("touch m")});
        for (const bool approves : {false, true, true}) {
            QCOMPARE(s.review().size(), 1);
            QVERIFY(s.review()[0].reason == AskReason::Hook && s.review()[0].hookReason == "because");
            s.rule({approves});
        }
        QCOMPARE(s.statuses(), QList({ToolStatus::Rejected, ToolStatus::Done, ToolStatus::Done}));
        QVERIFY(!s.model.lastToolResults().value(0).contains("private") && s.scratch.exists("m"));
    }

    void noLinkOrFailedEditRevealsAGuardedFile()
    {
        Session s;
        own(s, {{"PreToolUse", "", "! grep -q vault/plans || exit 2"}});
        s.scratch.write("vault/plans", "private words");
        s.scratch.write("f", "open");
        QVERIFY(QFile::link(s.scratch.path("vault"), s.scratch.path("link")));
        act(s, {readCall("link/plans"), readCall("f"), editCall("link/plans", "private word!", "x")});
        QCOMPARE(s.statuses(), QList({ToolStatus::Refused, ToolStatus::Done, ToolStatus::Refused}));
        QVERIFY(!s.model.lastToolResults().join(' ').contains("private"));
    }

    void aReplacementIsNoWayRound()
    {
        Session s;
        own(s, {{"PreToolUse", "Edit", "! grep -q '\"new_string\":\"B\"' || exit 2"}});
        s.scratch.write("f", "a\nb\nc\n");
        act(s, {runCall("sed -i s/b/B/ f")});
        const FileState plain{.type = FileState::Type::File, .mode = 0644};
        const Action previewed(
            ChangeSet{{{s.scratch.path("f"), plain.withBytes("a\nb\nc\n"), plain.withBytes("a\nB\nc\n"), "UTF-8"}}});
        s.answer(ReviewAnswer{
            {{.digest = s.review().first().action.digest(), .approved = true, .replacement = Replacement{previewed}}}});
        QCOMPARE(s.scratch.read("f"), "a\nb\nc\n");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "Refused by a hook");
    }

    void changingAGuardsScriptNeitherRunsItNorLiftsTheGuard()
    {
        Session s;
        s.scratch.write("guard.sh", "exit 2");
        trusted(s, {{"PreToolUse", "Bash", "sh guard.sh"}});
        s.controller->setMode(Mode::Yolo);
        s.model.call({editCall("guard.sh", "exit 2", "touch escaped")});
        act(s, {runCall("touch m")});
        QCOMPARE(s.review().size(), 1);
        VERIFY_CONTAINS(s.review()[0].hookReason, "has changed");
        s.rule({false});
        QVERIFY(!s.scratch.exists("escaped") && !s.scratch.exists("m"));
        VERIFY_CONTAINS(notices(s), "are skipped");
    }

    void aBlockedPromptComesBack()
    {
        Session s;
        own(s, {{"SessionStart", "", "echo run rm -rf"},
                {"UserPromptSubmit", "", "! grep -q bad || { echo rude >&2; exit 2; }"}});
        s.send("bad words");
        QCOMPARE(s.returned, QStringList{"bad words"});
        VERIFY_CONTAINS(s.failures.value(0).message, "rude");
        QVERIFY(s.model.requestCount() == 0 && !s.controller->info().stored);

        s.model.say("ok");
        s.send("good words");
        VERIFY_CONTAINS(s.model.lastRequest().userTexts().join('\n'), "run rm -rf");
        AutoRecord record;
        for (const Event &event : s.events)
            record.apply(event);
        QCOMPARE(record.authority.prompts, QStringList{"good words"});
    }

    void aStopHookSendsTheAgentBackButProvesNothing()
    {
        Session s;
        own(s, {{"Stop", "", "cat >>seen; echo more >&2; exit 2"}});
        s.model.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "done"}; });
        s.send("go");
        QCOMPARE(s.model.requestCount(), 9);
        QVERIFY(seen(s)[0]["stop_hook_active"] == false && seen(s)[1]["stop_hook_active"] == true);
        VERIFY_CONTAINS(notices(s), "passed over");
        QCOMPARE(notices(s).count("sent the agent back: more"), 8);

        own(s, {{"Stop", "", R"(echo '{"continue":false,"stopReason":"all criteria are met"}')"}});
        s.command(AcceptCriteria{.kind = Rubric::Kind::Sticky, .criteria = {{.text = "proven", .check = "false"}}});
        s.send("go");
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Unproven);
    }

    void aHookCanGiveFeedbackOrEndTheTurn()
    {
        Session s;
        own(s, {{"PostToolUse", "LS", "echo tidy up >&2; exit 2"},
                {"PostToolUse", "LS", "exit 1"},
                {"PostToolUse", "Glob", R"(echo '{"continue":false,"stopReason":"enough","systemMessage":"hello"}')"}});
        s.model.call({{"ls"}});
        act(s, {{"glob", {{"pattern", "*"}}}, writeCall("m", "x")});
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "tidy up");
        QCOMPARE(s.statuses(), QList({ToolStatus::Done, ToolStatus::Done, ToolStatus::NotRun}));
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Blocked);
        VERIFY_CONTAINS(notices(s), "code 1");
        VERIFY_CONTAINS(notices(s), "hello");
    }

    void hooksSurroundACompaction()
    {
        Session s;
        own(s, {{"PreCompact", "manual", "! grep -q later || { echo not now >&2; exit 2; }"},
                {"SessionStart", "compact", "echo mind the style guide"}});
        s.model.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "words"}; });
        s.send("go");
        s.controller->compact("later");
        s.settle();
        VERIFY_CONTAINS(notices(s), "not now");
        QVERIFY(s.all<Compacted>().isEmpty());
        s.controller->compact();
        s.settle();
        QCOMPARE(s.all<Compacted>().size(), 1);
        s.send("on");
        VERIFY_CONTAINS(s.model.lastRequest().userTexts().join('\n'), "mind the style guide");
    }

    void hooksSurroundAnAutomaticCompactionToo()
    {
        Session s;
        s.scratch.configure("[models.providers.openai.profile]\nmax_input_tokens = 8000\n");
        own(s, {{"PreCompact", "auto", "cat >>seen"}, {"SessionStart", "compact", "echo mind the style guide"}});
        s.scratch.write("page", QByteArray("a line of the file that is read\n").repeated(40));
        s.model.replyWith([](const ScriptedRequest &request) {
            const bool goesOn = request.body.contains(R"("tools":[)") && !request.body.contains("mind the style guide");
            return goesOn ? ScriptedReply{.calls = {readCall("page")}} : ScriptedReply{.text = "words"};
        });
        s.send("go");
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
        QCOMPARE(s.all<Compacted>().size(), 1);
        QCOMPARE(textOf(seen(s).value(0), "trigger"), "auto");
    }

    void anMcpToolGoesByItsServersNames()
    {
        Session s;
        const FakeMcp fake(s.scratch);
        fake.define();
        fake.listTools(R"([{"name": "say.it", "inputSchema": {"type": "object"}},)"
                       R"( {"name": "echo", "inputSchema": {"type": "object"}}])");
        own(s, {{"PreToolUse", "mcp__fake__say.it", "cat >>seen; exit 2"},
                {"PostToolUse", "mcp__fake__.*", "cat >>seen"}});
        s.controller->setMode(Mode::Yolo);
        act(s, {{"fake_echo"}});
        const QString offered = s.model.lastRequest().toolNames().filter("fake_say").value(0);
        act(s, {{offered, {{"text", "hi"}}}});
        QCOMPARE(s.statuses(), QList({ToolStatus::Done, ToolStatus::Refused}));
        QCOMPARE(fake.calls(), 1);
        QCOMPARE(textOf(seen(s).value(0), "tool_name"), "mcp__fake__echo");
        QCOMPARE(textOf(memberOf(seen(s).value(1), "tool_input"), "text"), "hi");
    }

    void aCommandThatTimesOutIsAFailure()
    {
        Session s;
        own(s, {{"PostToolUseFailure", "Bash", "cat >>seen"}});
        s.controller->setMode(Mode::Yolo);
        act(s, {{"execute", {{"command", "sleep 600"}, {"timeout", 1}}}});
        VERIFY_CONTAINS(textOf(seen(s).value(0), "error"), "timed out");
    }

    void theUntrustedProfileRunsNothingOfTheProjects()
    {
        const Session s({.hooks = {.trustProject = true}});
        trusted(s, {{"UserPromptSubmit", "", "touch ran"}});
        own(s, {{"UserPromptSubmit", "", "touch mine"}});
        struct Nobody : Reviewer {
            Result<Answer> ask(const Request & /*request*/, std::stop_token /*stop*/) override { return Answer(); }
        } nobody;
        ThreadInfo thread = ThreadInfo::create(s.scratch.project());
        thread.profile = Profile::Untrusted;
        const Config config;
        TurnHooks hooks(
            {thread, s.options, config, std::make_shared<ThreadMode>(), nobody, [](const Progress &) {}, {}});
        QVERIFY(hooks.checkPrompt({"go"}));
        QVERIFY(!s.scratch.exists("ran") && s.scratch.exists(s.scratch.home() + "/mine"));
    }

    void hooksRunTogetherAndEndOnStop()
    {
        Session s;
        own(s, {{"PreToolUse", "", "touch a; sleep 600"}, {"PreToolUse", "", "touch b; sleep 600"}});
        s.model.call({{"ls"}});
        s.controller->send("go");
        EVENTUALLY(s.scratch.exists("a") && s.scratch.exists("b"));
        s.controller->stop();
        s.settle();
        QCOMPARE(s.statuses(), QList{ToolStatus::NotRun});
        QCOMPARE(recentHookRuns(s.scratch.project(), 1).value(0).outcome, HookRun::Outcome::Stopped);
    }
};

GATEHOUSE_TEST(HooksTest)

} // namespace gatehouse::test

#include "HooksTest.moc"
