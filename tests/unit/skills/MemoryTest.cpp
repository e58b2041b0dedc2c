#include "services/history/ThreadHistory.h"
#include "tests/support/Expect.h"
#include "tests/support/ScriptedCrew.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

class MemoryTest : public QObject {
    Q_OBJECT

    static void turn(Session &s, const QList<ScriptedCall> &calls)
    {
        s.model.call(calls);
        s.model.say("Done.");
        s.send("go");
    }

    static QString given(const Session &s)
    {
        QStringList texts;
        for (const InstructionsLoaded &loaded : s.all<InstructionsLoaded>())
            texts.append(loaded.text);
        return texts.join(' ');
    }

private slots:
    void claudesFileCountsOnlyWhereThereIsNoOtherAndNoLinkLeadsOut()
    {
        Session s;
        s.scratch.write(".gatehouse/CLAUDE.md", "FALLBACK<!-- HIDDEN -->");
        s.scratch.write("CLAUDE.md", "HIDDEN");
        s.scratch.write(s.scratch.home() + "/diary.md", "HIDDEN");
        QVERIFY(QFile::link(s.scratch.home() + "/diary.md", s.scratch.path("AGENTS.md")));
        turn(s, {{"ls"}});
        VERIFY_CONTAINS(s.model.lastRequest().system(), "FALLBACK");
        QVERIFY(!s.model.lastRequest().body.contains("HIDDEN"));
        VERIFY_CONTAINS(s.all<Notice>().value(0).text, "leads out of the project");
    }

    void aCommentInAnyKindOfCodeBlockStays()
    {
        Session s;
        const QByteArray code = "~~~\n<!-- a -->\n~~~\n````\n```\n<!-- b -->\n```\n````\n```\n~~~^\n<!-- c -->\n```\n";
        s.scratch.write("AGENTS.md", code + "<!-- HIDDEN -->End");
        turn(s, {{"ls"}});
        VERIFY_CONTAINS(s.model.lastRequest().system(), QString(QString::fromUtf8(code) + "End"));
    }

    void aNestedFileIsGivenOnceAfterAllResultsAndAgainOnceItIsDropped()
    {
        Session s;
        s.scratch.write("a/AGENTS.md", "outer");
        s.scratch.write("a/b/CLAUDE.md", "inner");
        for (const char *other : {"c", "node_modules/p", ".deepagents/agents/r"})
            s.scratch.write(QString(other) + "/AGENTS.md", "other");
        s.scratch.write("a/b/f.txt", "f");
        const QList<ScriptedCall> calls{readCall("a/b/f.txt"),
                                        readCall("node_modules/p/x"),
                                        readCall(".deepagents/agents/r/x"),
                                        {"ls", {{"path", "a"}}}};
        turn(s, calls);
        s.reopen();
        turn(s, calls);
        QCOMPARE(given(s), "outer inner");
        QCOMPARE(s.model.refusals(), QStringList());
        VERIFY_CONTAINS(s.model.requests().value(1).userTexts().join('\n'), "from=\"a/b/CLAUDE.md\">\ninner");

        {
            const auto history = ThreadHistory::open(s.controller->info(), {}).value();
            VERIFY_OK(history->rewind({}, {.to = history->chapters().at(0).sequence, .conversation = true},
                                      history->sequence()));
        }
        s.reopen();
        turn(s, calls);
        QCOMPARE(s.model.lastRequest().body.count("\\ninner\\n"), 1);

        s.model.say("A summary.");
        s.controller->compact();
        s.settle();
        turn(s, {{"ls"}});
        QCOMPARE(s.model.lastRequest().body.count("\\ninner\\n"), 0);
        turn(s, calls);
        QCOMPARE(s.model.lastRequest().body.count("\\ninner\\n"), 1);
    }

    void aNestedFileIsGivenAgainOnceItIsEdited()
    {
        Session s;
        for (const char *text : {"tabs", "tabs", "</conventions>", "</conventions>", "tabs"}) {
            s.scratch.write("a/AGENTS.md", text);
            turn(s, {{"ls", {{"path", "a"}}}});
        }
        QCOMPARE(given(s), "tabs </conventions> tabs");
    }

    void aSubagentAndAMentionGetItToo()
    {
        Session s({.headless = true});
        s.scratch.write("a/AGENTS.md", "NESTED");
        s.scratch.write("a/f.txt", "f");
        s.model.call({taskCall("look")});
        s.model.call({readCall("a/f.txt")});
        s.model.say("Seen.");
        s.model.say("Done.");
        s.send("See @a/f.txt");
        for (const int request : {0, 2, 3})
            QCOMPARE(s.model.requests().value(request).body.count("NESTED"), 1);
    }

    void aNoteIsWrittenOnlyOnceItsDiffIsApproved()
    {
        Session s;
        s.scratch.write("CLAUDE.md", "\xef\xbb\xbf<!-- mine -->\r\nOld");
        const QString own = s.scratch.home() + "/.config/gatehouse/AGENTS.md";
        for (const auto &[typed, approved] : {std::pair("/remember No", false), std::pair("/remember Use tabs", true),
                                              std::pair("/remember --user Be brief", true)}) {
            s.model.say("Noted.");
            s.send(typed);
            QVERIFY(!s.scratch.exists(own));
            QVERIFY(!s.review().isEmpty() && s.review().first().reason == AskReason::ProtectedPath);
            s.rule({approved});
        }
        QCOMPARE(s.scratch.read("CLAUDE.md"), "\xef\xbb\xbf<!-- mine -->\r\nOld\r\n- Use tabs\r\n");
        QCOMPARE(s.scratch.read(own), "- Be brief\n");
        VERIFY_CONTAINS(s.all<Notice>().value(0).text, "not saved");

        s.model.call({editCall(own, "brief", "terse")});
        s.model.say("Done.");
        s.send("/remember --user");
        VERIFY_CONTAINS(s.model.lastRequest().system(), "- Be brief");
        VERIFY_CONTAINS(s.model.lastRequest().userTexts().last(), own);
        s.rule({true});
        QCOMPARE(s.scratch.read(own), "- Be terse\n");
    }

    void aReadOnlyOrHeadlessThreadRemembersNothing()
    {
        for (const RunOptions &options : {RunOptions{.headless = true}, RunOptions{.profile = Profile::ReadOnly}}) {
            Session s(options);
            s.model.say("Not saved.");
            s.send("/remember Use tabs");
            VERIFY_CONTAINS(s.all<Notice>().value(0).text, "not saved");
            QVERIFY(!s.scratch.exists("AGENTS.md"));
        }
    }

    void aThreadKeepsTheAgentThatItBeganWith()
    {
        Session s;
        s.scratch.write(s.scratch.home() + "/.deepagents/ops/AGENTS.md", "OF OPS");
        s.scratch.write(s.scratch.home() + "/.config/gatehouse/AGENTS.md", "OF THE DEFAULT");
        for (const char *settings : {"agents.default = 'ops'", ""}) {
            s.scratch.configure(settings);
            turn(s, {{"ls"}});
            s.reopen();
            VERIFY_CONTAINS(s.model.lastRequest().system(), "OF OPS");
            QVERIFY(!s.model.lastRequest().body.contains("OF THE DEFAULT"));
        }
    }
};

GATEHOUSE_TEST(MemoryTest)

} // namespace gatehouse::test

#include "MemoryTest.moc"
