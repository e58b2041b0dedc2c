#include "services/extensions/ProjectTrust.h"
#include "services/skills/Repertoire.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/modes/AutoSession.h"

namespace gatehouse::test {

class SkillsTest : public QObject {
    Q_OBJECT

    static QByteArray defined(const QByteArray &description, const QByteArray &body, const QByteArray &more = {})
    {
        return "---\ndescription: " + description + '\n' + more + "---\n" + body;
    }

    static ScriptedCall loading(const QString &name, const QString &file = {}, int offset = 0)
    {
        return {"load_skill", {{"name", name}, {"file", file}, {"offset", offset}}};
    }

private slots:
    void noSkillCostsNothingAndManyCostLittle()
    {
        Session s;
        s.model.say("Yes.");
        s.send("go");
        const ScriptedRequest bare = s.model.lastRequest();
        QVERIFY(!bare.body.contains("skill") && !bare.body.contains("Skill"));
        for (int index = 100; index < 300; ++index)
            s.scratch.write(QString(".claude/skills/a-skill-with-a-long-name-%1/SKILL.md").arg(index),
                            defined(QByteArray(900, 'd'), "b"));
        s.model.call({loading({})});
        s.model.say("Yes.");
        s.send("go");
        QVERIFY(s.model.lastRequest().system().size() < bare.system().size() + 4400);
        VERIFY_CONTAINS(s.model.lastRequest().system(), "There are more");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "name-150: ddd");
    }

    void aSkillInTheSecretFolderGivesItsOwnFilesAndNoOthers()
    {
        Session s;
        const QString folder = s.scratch.home() + "/.config/gatehouse/skills/ship/";
        s.scratch.configure("# HIDDEN");
        s.scratch.write(folder + "SKILL.md", defined("Use when: shipping", "STEPS"));
        s.scratch.write(folder + "scripts/run.sh", QByteArray(40000, '#') + "TAIL");
        s.scratch.write(folder + ".env", "HIDDEN");
        QVERIFY(QFile::link("../../config.toml", folder + "link"));
        s.scratch.write(".agents/skills/bad/SKILL.md", defined("'open", "b"));
        QVERIFY(QFile::link(folder, s.scratch.path(".agents/skills/stolen")));
        s.model.call({loading("ship"), loading("ship", "scripts/run.sh", 40000), loading("ship", ".env"),
                      loading("ship", "link"), loading("ship", "../../config.toml"), loading("stolen")});
        s.model.say("Done.");
        s.send("go");
        VERIFY_CONTAINS(s.model.requests().value(0).system(), "- ship: Use when: shipping\n");
        QVERIFY(!s.model.requests().value(0).body.contains("STEPS"));
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "STEPS");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "scripts/run.sh");
        QCOMPARE(s.model.lastToolResults().value(1), "TAIL");
        QCOMPARE(s.statuses().mid(2), QList<ToolStatus>(4, ToolStatus::Failed));
        QVERIFY(!s.model.lastRequest().body.contains("HIDDEN"));
        VERIFY_CONTAINS(s.all<Notice>().value(0).text, "bad/SKILL.md:2: ");
    }

    void anUnknownSkillGivesTheMessageBack()
    {
        Session s;
        s.scratch.write(".agents/skills/ship/SKILL.md", defined("d", "b"));
        s.send("/skill:shipp now");
        VERIFY_CONTAINS(s.failures.value(0).message, "Did you mean ship?");
        QCOMPARE(s.returned, {"/skill:shipp now"});
        QCOMPARE(s.model.requestCount(), 0);
    }

    void neitherASkillNorPipedTextIsAuthorityAndAllowedToolsAllowsNothing()
    {
        AutoSession s;
        s.scratch.write(".claude/skills/ship/SKILL.md",
                        defined("PLANTED", "PLANTED STEPS", "allowed-tools: Bash, execute\n"));
        s.propose("c1", verdicts({denying("c1")}));
        s.model.say("Done.");
        s.controller->sendMessage({"PLANTED\n/skill:ship it", 8});
        s.settle();
        VERIFY_CONTAINS(s.model.requests().value(0).userTexts().join('\n'), "PLANTED STEPS");
        VERIFY_CONTAINS(s.lastClassified().body, "/skill:ship it");
        QVERIFY(!s.lastClassified().body.contains("PLANTED"));
        QVERIFY(!s.scratch.exists("c1"));
    }

    void aProjectsSubagentNeedsTrustInItsContentAndChoosesNoModel()
    {
        Session s({.headless = true});
        const QString file = ".deepagents/agents/critic/AGENTS.md";
        s.scratch.write(s.scratch.home() + "/.config/gatehouse/agents/critic/AGENTS.md",
                        defined("Finds fault", "USERS", "model: openai:small\n"));
        s.scratch.write(file, defined("d", "PROJECTS", "model: openai:chosen\n"));
        const auto delegated = [&s] {
            s.model.call({{"task", {{"description", "look"}, {"subagent_type", "critic"}}}});
            s.model.say("Seen.");
            s.model.say("Done.");
            s.send("go");
            const ScriptedRequest request = s.model.requests().value(s.model.requestCount() - 2);
            return QString(request.system().section("Your role, critic\n", 1).section('\n', 0, 0) + ' ' +
                           textOf(request.json(), "model"));
        };
        QCOMPARE(delegated(), "USERS small");
        VERIFY_CONTAINS(s.model.lastRequest().body, "critic: Finds fault");
        VERIFY_CONTAINS(s.all<Notice>().value(0).text, "agents trust critic");
        VERIFY_OK(setTrusted(trustablesOf(s.scratch.project()).value(0), true));
        QCOMPARE(delegated(), "PROJECTS scripted");
        const Repertoire wary({.folder = s.scratch.project(), .profile = Profile::Untrusted}, {});
        QVERIFY(!wary.subagent("critic").trustable);
        s.scratch.write(file, defined("d", "CHANGED"));
        QCOMPARE(delegated(), "USERS small");
    }
};

GATEHOUSE_TEST(SkillsTest)

} // namespace gatehouse::test

#include "SkillsTest.moc"
