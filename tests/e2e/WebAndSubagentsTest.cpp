#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Patience.h"
#include "tests/support/ScriptedCrew.h"
#include "tests/support/WebServer.h"

#include <csignal>

namespace gatehouse::test {

class WebAndSubagentsTest : public QObject {
    Q_OBJECT

    static void scriptNested(ProgramFixture &f, const QList<ScriptedCall> &work)
    {
        scriptAgents(f.model, {{"go", {{.calls = {taskCall("outer")}}, {.text = "Main answer"}}},
                               {"outer", {{.calls = {taskCall("inner")}}, {.text = "Outer report"}}},
                               {"inner", {{.calls = work}, {.text = "Inner report"}}}});
    }

private slots:
    void theWebIsReachedOnlyPerTheFlag()
    {
        ProgramFixture f;
        WebServer web;
        web.serve("/page", "<p>Words of the page");
        web.redirect("/away", web.url("/page", "localhost"));
        const auto fetch = [&](const QString &path, const QStringList &flags) {
            f.model.call({{"fetch_url", {{"url", web.url(path)}}}});
            f.model.say("ok");
            const Ended ended = f.run(flags + QStringList{"-n", "See 127.0.0.1 and localhost"});
            return QString(f.model.lastToolResults().value(0) + '\n' + ended.err);
        };
        QCOMPARE(fetch("/page", {}).count("--allow-web"), 2); // the model is told, and so is the user
        QVERIFY(web.requests().isEmpty());
        VERIFY_CONTAINS(fetch("/away", {"--allow-web", "127.0.0.1"}), "--allow-web lists, and localhost is not");
        QCOMPARE(web.targets(), QByteArrayList{"/away"});
        VERIFY_CONTAINS(fetch("/away", {"--allow-web", "127.0.0.1, localhost"}), "Words of the page");

        const Ended wrong = f.run({"--allow-web", "https://a.test/", "-n", "go"});
        VERIFY_EXIT(wrong, 2);
        VERIFY_CONTAINS(wrong.err, "is not a host");
    }

    void aSavedSearchKeyIsUsed()
    {
        ProgramFixture f;
        const WebServer web;
        f.scratch.configure(ProgramFixture::Settings + QByteArray("[web]\ntavily_url = '") + web.url("").toUtf8() +
                            "'\n");
        QCOMPARE(f.run({"auth", "set", "tavily"}, "saved-dummy-search-key\n").code, 0);
        f.model.call({{"web_search", {{"query", "q"}}}});
        f.model.say("ok");
        QCOMPARE(f.run({"--allow-web", "all", "-n", "go"}).code, 0);
        VERIFY_CONTAINS(web.requests().value(0).head, "Bearer saved-dummy-search-key");
    }

    void aSecondLevelSubagentIsJudgedByPolicyAtOnce()
    {
        ProgramFixture f;
        scriptNested(f, {commandCall("touch m")});
        const Ended refused = f.run({"-n", "go"});
        VERIFY_EXIT(refused, 0);
        QVERIFY(!f.scratch.exists("m"));
        QCOMPARE(refused.out, "Main answer\n");
        VERIFY_CONTAINS(refused.err, "subagent-1 › subagent-2: Run touch m (refused");
        VERIFY_CONTAINS(requestsOf(f.model, "inner").last().lastToolResults().value(0), "-S");

        scriptNested(f, {commandCall("touch m")});
        const Ended allowed = f.run({"--json", "-S", "touch", "--max-turns", "2", "-n", "go"});
        VERIFY_EXIT(allowed, 0);
        QVERIFY(f.scratch.exists("m"));
        QCOMPARE(textOf(allowed.result(), "text"), "Main answer");
        QStringList finishers;
        for (const Json &line : allowed.linesOfType("tool_finished"))
            finishers.append(textOf(line, "agent"));
        QCOMPARE(finishers, (QStringList{"subagent-1/subagent-2", "subagent-1", ""}));
        QVERIFY(!allowed.linesOfType("subagent_progress").isEmpty());

        VERIFY_CONTAINS(f.run({"threads", "show", f.newestThread()}).out,
                        "\n      subagent-1 › subagent-2: Ran touch m");
        VERIFY_CONTAINS(f.run({"threads", "export", f.newestThread()}).out,
                        "## Subagent subagent-1 › subagent-2\n\n```markdown\nInner report");
    }

    void runningOutOfStepsInASubagentNamesTheRightFlag()
    {
        ProgramFixture f;
        scriptNested(f, {commandCall("true")});
        const Ended ended = f.run({"--max-turns", "2", "--recursion-limit", "3", "-n", "go"});
        VERIFY_EXIT(ended, 124);
        VERIFY_CONTAINS(ended.err, "Raise --recursion-limit");
    }

    void afterAKillEveryCallOfEveryAgentGetsOneResult()
    {
        ProgramFixture f;
        scriptNested(f, {commandCall("echo once >> m; sleep 600"), commandCall("true")});
        const std::unique_ptr<Program> killed = f.start({"-S", "all", "-n", "go"});
        EVENTUALLY(f.scratch.read("m") == "once\n");
        killed->sendSignal(SIGKILL);
        killed->finish();

        const Ended resumed = f.run({"-r", "-S", "all", "-n", "again"});
        VERIFY_EXIT(resumed, 0);
        QCOMPARE(f.storedCallStatuses(f.newestThread()), (QStringList{"unknown", "not_run", "unknown", "unknown"}));
        QCOMPARE(f.scratch.read("m"), "once\n");
        QCOMPARE(f.model.lastRequest().toolResults().size(), 1);
        QVERIFY(f.model.refusals().isEmpty());
    }

    void anExportHoldsNoSecrets()
    {
        ProgramFixture f;
        const QString token = "ghp_" + QString("aB3").repeated(12);
        f.model.call({commandCall("true " + QString(370, 'x') + ' ' + token)});
        const QString thread = f.converse(
            QString("Use ") + ScriptedModel::Key + " and " + QString(40, 'x') + ' ' + token, "It is " + token);
        for (const QStringList &arguments :
             {QStringList{"threads", "export", thread}, {"threads", "export", thread, "--json"}}) {
            const QString out = f.run(arguments).out;
            VERIFY_CONTAINS(out, "It is [masked key]");
            QVERIFY2(!out.contains("aB3") && !out.contains(ScriptedModel::Key), qPrintable(out));
        }
    }
};

GATEHOUSE_TEST(WebAndSubagentsTest)

} // namespace gatehouse::test

#include "WebAndSubagentsTest.moc"
