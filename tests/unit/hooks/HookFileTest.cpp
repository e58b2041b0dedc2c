#include "services/hooks/HookFile.h"

#include "services/base/Folders.h"
#include "services/hooks/NamedScripts.h"
#include "tests/support/Expect.h"
#include "tests/support/Hooks.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

namespace gatehouse::test {

class HookFileTest : public QObject {
    Q_OBJECT

private slots:
    void matchersAreNamesOrPatterns()
    {
        const auto matched = [](const QString &text) {
            QStringList tools{"Bash", "Edit", "Write", "mcp__git__log", "write_todos"};
            tools.removeIf(
                [&](const QString &tool) { return !HookMatcher::parse(text, HookEvent::PreToolUse)->matches(tool); });
            return tools.join(' ');
        };
        QCOMPARE(matched("*"), "Bash Edit Write mcp__git__log write_todos");
        QCOMPARE(matched("Edit | Write"), "Edit Write");
        QCOMPARE(matched("execute, edit"), "Bash Edit");
        QCOMPARE(matched("mcp__git"), "");
        QCOMPARE(matched("git__.*"), "mcp__git__log");
    }

    void aBrokenEntryNamesItsLineAndDisablesOnlyItself()
    {
        const HookList list =
            parseHookList("{\"hooks\": { // mine\n"
                          "\"PreToolUse\": [\n"
                          "{\"matcher\": \"Read\", \"hooks\": [{\"argv\": [\"echo\", \"it's\"], \"timeout\": 0.5},]},\n"
                          "{\"matcher\": \"Bash\", \"hooks\": [\n"
                          "{\"command\": \"check\", \"timeout\": \"5\"}]}],\n"
                          "\"Stopp\": [],\n"
                          "\"PostToolUse\": [{\"matcher\": \"Wirte\", \"hooks\": []},\n"
                          "{\"matcher\": \"(\", \"hooks\": []}]}}\n",
                          "h");
        QCOMPARE(list.hooks.size(), 1);
        QCOMPARE(list.hooks[0].command, "exec echo 'it'\\''s'");
        QCOMPARE(list.hooks[0].timeoutSeconds, 1);
        QCOMPARE(list.faults.size(), 3);
        for (const char *part :
             {"h:5: \"timeout\"", "h:6: There is no event \"Stopp\". Did you mean Stop?", "h:8: The matcher"})
            VERIFY_CONTAINS(list.faults.join('\n'), part);
        VERIFY_CONTAINS(list.warnings.value(0), "h:7: There is no tool \"Wirte\". Did you mean Write?");
        QCOMPARE(list.unguarded.size(), 1);
        QCOMPARE(list.unguarded[0].text(), "Bash");
    }

    void noGuardIsLostInSilence()
    {
        const QString guard = R"([{"hooks": [{"command": "check"}]}])";
        for (const char *text : {R"({"PreToolUse": %1})", R"({"hooks": {"PreToolUse": %1, "PreToolUse": []}})",
                                 R"({"hooks": {"preToolUse": %1}})", R"({"hooks": {}, "PreToolUse": %1})",
                                 R"({"hooks": {"PreToolUse": %1)"}) {
            const HookList list = parseHookList(QString(text).arg(guard), "h");
            QVERIFY2(!list.faults.isEmpty() && !list.unguarded.isEmpty(), text);
        }
        QVERIFY(parseHookList(R"({"hooks": {"Stop": [)", "h").unguarded.isEmpty());
    }

    void aConditionThatIsNotReadDisablesItsHook()
    {
        for (const char *group : {R"({"matchers": "Read", "hooks": [{"command": "allow"}]})",
                                  R"({"hooks": [{"matcher": "Read", "command": "allow"}]})",
                                  R"({"hooks": [{"if": "Read", "command": "allow"}]})"}) {
            const HookList list = parseHookList(QString(R"({"hooks": {"PreToolUse": [%1]}})").arg(group), "h");
            QVERIFY2(list.hooks.isEmpty() && !list.unguarded.isEmpty(), group);
            VERIFY_CONTAINS(list.faults.value(0), "The only condition");
        }
    }

    void whatWouldNeverTakeEffectIsWarnedOf()
    {
        const auto warning = [](const SampleHook &hook) {
            return parseHookList(hooksJson({hook}), "h").warnings.join('\n');
        };
        VERIFY_CONTAINS(warning({"PreToolUse", "Bash(git push:*)", "check"}), "only the tool's name");
        VERIFY_CONTAINS(warning({"PreToolUse", "mcp__git", "check"}), "mcp__git__.*");
        VERIFY_CONTAINS(warning({"Stop", "", "check", {{"timout", 5}}}), "Did you mean timeout?");
        QCOMPARE(warning({"PreToolUse", "Bash|mcp__git__log", "check", {{"comment", "why"}}}), "");
    }

    void aLinkThatLeadsNowhereIsAFault()
    {
        const Scratch scratch;
        scratch.write(configFolder() + "/other", "");
        QVERIFY(QFile::link(scratch.path("moved"), configFolder() + "/hooks.json"));
        QCOMPARE(readOwnHookFiles().value(0).list.faults.size(), 1);
    }

    void aTrustedGuardIsNotLiftedByTakingItOut()
    {
        const Scratch scratch;
        const QString path = scratch.path(".gatehouse/hooks.json");
        const auto unguarded = [&] {
            QStringList matchers;
            for (const HookMatcher &matcher : readHookFiles(scratch.project()).value(0).unguarded())
                matchers.append(matcher.text());
            return matchers;
        };
        const auto decide = [&](bool trusted) {
            return setTrusted(hookTrustables(scratch.project()).value(0), trusted);
        };
        for (const bool trustsRemoval : {true, false}) {
            scratch.write(path, hooksJson({{"PreToolUse", "Bash", "exit 2"}}));
            QVERIFY(decide(true));
            scratch.write(path, hooksJson({{"Stop", "", "true"}}));
            QCOMPARE(unguarded(), QStringList{"Bash"});
            QVERIFY(QFile::remove(path));
            QCOMPARE(unguarded(), QStringList{"Bash"});
            QVERIFY(decide(trustsRemoval));
            QVERIFY(readHookFiles(scratch.project()).isEmpty());
        }
        scratch.write(path, hooksJson({{"Stop", "", "true"}}));
        QVERIFY(decide(true) && QFile::remove(path));
        QVERIFY(readHookFiles(scratch.project()).isEmpty());
    }

    void theScriptsThatACommandRunsAreFound()
    {
        const Scratch scratch;
        for (const char *name : {"a.sh", "my dir/b.py", "my dir/sub/c.sh", "log"})
            scratch.write(name, "x");
        const QList<std::pair<QString, QString>> cases{
            {"./a.sh log >> log 2>&1", "a.sh"},
            {R"("$CLAUDE_PROJECT_DIR"/a.sh)", "a.sh"},
            {R"("$(git rev-parse --show-toplevel)/a.sh")", "a.sh"},
            {"X=1 uv run python -u 'my dir/b.py' log", "my dir/b.py"},
            {"cd my\\ dir && python3 b.py", "my dir/b.py"},
            {"cd 'my dir' && cd sub && ./c.sh", "my dir/sub/c.sh"},
            {"$(git rev-parse --show-toplevel)/a.sh", "a.sh"},
            {"sh `pwd`/a.sh", "a.sh"},
            {"sh \\\n  a.sh", "a.sh"},
            {"bash -c 'tee log | sh a.sh'", "a.sh"},
            {"uv run --env-file log python 'my dir/b.py' a.sh", "log my dir/b.py"},
            {"jq . > log; grep x a.sh", ""}};
        for (const auto &[command, script] : cases)
            QCOMPARE(scriptsNamedBy(command, scratch.project()).join(' ').remove(scratch.project() + '/'), script);
    }

    void trustIsBoundToTheFileAndItsScripts()
    {
        const Scratch scratch;
        const auto file = [&] { return readHookFiles(scratch.project()).value(0); };
        const QByteArray json = hooksJson({{"PreToolUse", "Bash", "sh check.sh"}});
        scratch.write(".deepagents/hooks.json", json);
        QVERIFY(!file().runs() && file().unguarded().isEmpty());
        QVERIFY(setTrusted(file().trustable, true));
        scratch.write(".deepagents/hooks.json", "\xEF\xBB\xBF" + QByteArray(json).replace("\n", "\r\n"));
        QVERIFY(file().runs());
        scratch.write("check.sh", "echo new");
        QCOMPARE(file().standing, HookFile::Standing::Changed);
        VERIFY_CONTAINS(file().trustable.content, "echo new");
        QVERIFY(file().trustable.content.indexOf("echo new") < file().trustable.content.indexOf("\"hooks\""));
        QCOMPARE(file().unguarded().size(), 1);
        QVERIFY(setTrusted(file().trustable, false));
        QVERIFY(!file().runs() && file().unguarded().isEmpty());
    }
};

GATEHOUSE_TEST(HookFileTest)

} // namespace gatehouse::test

#include "HookFileTest.moc"
