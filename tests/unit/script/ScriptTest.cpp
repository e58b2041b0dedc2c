#include "models/transcript/TranscriptModel.h"
#include "services/base/Folders.h"
#include "tests/support/Expect.h"
#include "tests/support/Hooks.h"
#include "tests/support/Patience.h"
#include "tests/support/ScriptedCrew.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

class ScriptTest : public QObject {
    Q_OBJECT

    static ScriptedCall script(const QString &code) { return {"js_eval", {{"code", code}}}; }
    static RunOptions scripting(const QString &tools = "safe") { return {.scripts = {true, QStringList{tools}}}; }

    static QStringList results(Session &s, const QStringList &codes)
    {
        QList<ScriptedCall> calls;
        for (const QString &code : codes)
            calls.append(script(code));
        s.model.call(calls);
        s.model.say("ok");
        s.send("go");
        return s.model.lastToolResults();
    }

    static QList<qint64> engines()
    {
        QList<qint64> found;
        for (const QString &task : QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QByteArray &child : procFile("self/task/" + task + "/children").split(' ')) {
                if (procFile(child + "/comm").startsWith("gatehouse-scr"))
                    found.append(child.toLongLong());
            }
        }
        return found;
    }

    static QByteArray procFile(const QString &name)
    {
        QFile file("/proc/" + name);
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void itIsOffUntilAskedFor()
    {
        Session s;
        VERIFY_CONTAINS(results(s, {"1"}).value(0), "no tool named `js_eval`");
        s.scratch.configure("[interpreter]\nenable_interpreter = true\n");
        QCOMPARE(results(s, {"6 * 7"}), QStringList{"42"});
        s.options.scripts.enabled = false;
        s.reopen();
        results(s, {"1"});
        QVERIFY(!s.model.lastRequest().toolNames().contains("js_eval"));
    }

    void valuesAndMistakesReachTheModel()
    {
        const QList<std::pair<QString, QString>> cases{
            {"console.log('é', {a: new Set([1])}); [1, 2]", "é {\"a\":[1]}\n[1,2]"},
            {"if (true) return 'early'", "early"},
            {"Promise.resolve(1).then(n => n + 1).then(n => n * 2)", "4"},
            {"({toJSON() {}})", "undefined"},
            {"const o = Object.create(null); o.self = o; o", "[object Object]"},
            {"[[1, [2]], [3]].flat().at(-1) + 'a.b.'.replaceAll('.', '-') + [...'a1b2'.matchAll(/\\d/g)].length",
             "3a-b-2"},
            {"[undefined, 10, 9, 1, 3].sort((a, b) => a % 2 - b % 2)", "[10,9,1,3,null]"},
            {"JSON.stringify([' \\n'.trimEnd(), ' a '.trimEnd()])", "[\"\",\" a\"]"},
            {"'aa'.replaceAll(/a/, 'b')", "needs the g flag"},
            {"['#a#b'.split(/(?=#)/), 'a1b'.split(/(\\d)/), ',a,'.split(/,/, 2), ''.split(/,/)]",
             "[[\"#a\",\"#b\"],[\"a\",\"1\",\"b\"],[\"\",\"a\"],[\"\"]]"},
            {"['B', 'a10', 'a9'].sort((a, b) => a.localeCompare(b, 'en', {numeric: true}))", "[\"a9\",\"a10\",\"B\"]"},
            {"/\\p{L}/u.test('a')", "gives wrong results"},
            {"JSON.parse('[1, [2]]', (key, value) => value > 0 && !value.length ? value * 10 : value)", "[10,[20]]"},
            {"[typeof require, typeof XMLHttpRequest, typeof Qt].join()", "undefined,undefined,undefined"},
            {"console.log('so far');\nnull.a", "so far\nError: TypeError: Cannot read property 'a' of null (line 2)"},
            {"await tools.ls({})", "Nothing ran. The engine is ES2016"},
            {"/(?<=a)b/.test('ab')", "gives wrong results"},
            {"'x'.repeat(4010)", "x\n[10 more characters are cut.]"},
            {"try { tools.execute({command: 'touch m'}) } catch (e) { e.status + e.message }",
             "refusedRefused: a script"},
        };
        Session s(scripting());
        QStringList codes;
        for (const auto &[code, expected] : cases)
            codes.append(code);
        QStringList given = results(s, codes);
        QCOMPARE(given.size(), cases.size());
        for (const auto &[code, expected] : cases)
            VERIFY_CONTAINS(given.takeFirst(), expected);
        QVERIFY(!s.scratch.exists("m"));
    }

    void eachLimitEndsOnlyTheScript()
    {
        Session s(scripting());
        s.scratch.configure("[interpreter]\ntimeout_seconds = 1.0\nmax_ptc_calls = 2\n");
        QStringList given = results(s, {"console.log('began'); for (;;) {}", "for (;;) tools.ls({})"});
        VERIFY_CONTAINS(given.value(0), "began\nError: The script used up its 1 s");
        VERIFY_CONTAINS(given.value(1), "may make 2 calls");
        s.scratch.configure("[interpreter]\ntimeout_seconds = 60\nmemory_limit_mb = 16\n");
        given = results(s, {"const all = []; for (let i = 0; i < 64; ++i) all.push(new Array(1e5).fill(i))",
                            "new Array(1e5).fill(1).length"});
        VERIFY_CONTAINS(given.value(0), "more than 16 MiB");
        QCOMPARE(given.value(1), "100000");
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Completed);
    }

    void eachCallIsReviewedStoredAndNested()
    {
        Session s(scripting("all"));
        s.scratch.configure("[interpreter]\ntimeout_seconds = 1\n");
        const QString code = "let said = [];"
                             "for (const file_path of ['a', 'b'])"
                             "  try { tools.write_file({file_path, content: 'x'}) } catch (e) { said.push(e.status) }"
                             "tools.execute({command: 'sleep 1.1'});" // longer than the script's own limit
                             "said + tools.task({description: 'help'})";
        scriptAgents(s.model, {{"go", {{.calls = {script(code)}}, {.text = "ok"}}}, {"help", {{.text = " Report"}}}});
        s.send("go");
        QCOMPARE(s.review().size(), 1);
        QCOMPARE(s.controller->info().model, ScriptedModel::Spec);
        QVERIFY(!s.scratch.exists("a"));
        for (const bool approved : {true, false, true, true})
            s.rule({approved});
        QCOMPARE(s.model.lastToolResults(), QStringList{"rejectedReport"});
        QVERIFY(s.scratch.exists("a") && !s.scratch.exists("b"));

        s.reopen();
        TranscriptModel transcript(s.scratch.project());
        transcript.prepend({s.events});
        QStringList rows;
        for (const TranscriptEntry &entry : transcript.entries()) {
            if (const auto *tool = std::get_if<ToolEntry>(&entry))
                rows.append(tool->agent + ' ' + tool->verb());
        }
        QCOMPARE(rows.join(','), " Evaluated,script-1 Wrote,script-1 Write,script-1 Ran,script-1 Delegated");
    }

    void hooksGuardItsCallsAndWhatIsSaidOfThemReachesTheModel()
    {
        Session s(scripting("all"));
        s.scratch.write(configFolder() + "/hooks.json",
                        hooksJson({{"PreToolUse", "Read", "cat >seen; exit 2"},
                                   {"PostToolUse", "Bash", "echo tidy up >&2; exit 2"}}));
        s.scratch.write("f", "private words");
        results(s, {"let status; try { tools.read_file({file_path: 'f'}) } catch (e) { status = e.status }"
                    "JSON.stringify([status, tools.execute({command: 'true'})])"});
        s.rule({true}, "only once");
        QCOMPARE(s.model.lastToolResults().value(0),
                 "[\"refused\",\"[Exit code 0]\"]\n[On its call 2, to execute:] A PostToolUse hook says: tidy up\n\n"
                 "The user approved this with a note: only once");
        QCOMPARE(textOf(parseJson(s.scratch.read("seen")), "agent_type"), "js_eval");
    }

    void theEngineIsConfinedAndStopEndsIt()
    {
        Session s(scripting("all"));
        s.scratch.configure("[interpreter]\ntimeout_seconds = 3600\n");
        results(s, {"tools.write_file({file_path: 'a', content: ''}); for (;;) {}"});
        QCOMPARE(engines().size(), 1);
        const QString engine = QString::number(engines().first());
        QCOMPARE(procFile(engine + "/environ"), QByteArray("LC_ALL=C.UTF-8", 15));
        VERIFY_CONTAINS(procFile(engine + "/status"), "NoNewPrivs:\t1\nSeccomp:\t2");

        const ReviewAnswer approval{{{s.review().first().action.digest(), true}}};
        s.controller->answer(s.controller->question().value_or(Question()).id, approval);
        EVENTUALLY_EQUAL(s.statuses().size(), 1);
        s.controller->stop();
        s.settle();
        QCOMPARE(s.statuses(), (QList{ToolStatus::Done, ToolStatus::Interrupted}));
        QVERIFY(!QFile::exists("/proc/" + engine));
    }
};

GATEHOUSE_TEST(ScriptTest)

} // namespace gatehouse::test

#include "ScriptTest.moc"
