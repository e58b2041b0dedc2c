#include "services/config/DotEnv.h"
#include "services/memory/Memory.h"
#include "services/skills/FrontMatter.h"
#include "services/skills/Skills.h"
#include "services/subagents/Definitions.h"
#include "services/text/TextCodec.h"
#include "tests/support/Expect.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

namespace gatehouse::test {

class AuthoredFilesTest : public QObject {
    Q_OBJECT

private slots:
    void frontMatterReadsAsItsAuthorMeant()
    {
        const QList<std::pair<QString, QString>> cases{
            {"description: Plain # a comment", "Plain"},
            {"description:\u00A0Pasted\nlicense: MIT", "Pasted"},
            {"description: Use when: it's late", "Use when: it's late"},
            {"description: Steps:\n  one: a\n  two: b\nlicense: MIT", "Steps: one: a two: b"},
            {"description:\n  Use when: 中文 😀\nlicense: MIT", "Use when: 中文 😀"},
            {"description: >-\n  Folded: one\n  two\nargument-hint: [a] [b]", "Folded: one two"},
            {"metadata:\n  description: no\nDescription: \"Say \\\"a: b\\\"\"", "Say \"a: b\""},
            {"description: `make` it", "`make` it"}};
        for (const auto &[yaml, meant] : cases) {
            const Result<FrontMatter> read = FrontMatter::parse("\n--- \n" + yaml + "\n---\nA\n---\nB\n", "/a b/F");
            VERIFY_OK(read);
            QCOMPARE(read->name() + '|' + read->description() + '|' + read->body, "a-b|" + meant + "|A\n---\nB");
        }
    }

    void brokenFrontMatterNamesItsLine()
    {
        const QList<std::pair<QString, int>> cases{{"# Title", 1},
                                                   {"\n---\ndescription: a", 2},
                                                   {"---\nname: a\ndescription:\n---", 3},
                                                   {"---\nname: a\ndescription: \"open\nb: c\n---", 3},
                                                   {"---\nname: a\ndescription: [open\n---", 3},
                                                   {"---\ndescription: a: b\nstray words\nb: c\n---", 3},
                                                   {"---\ndescription: a\nmetadata:\n\tb: c\n---", 4},
                                                   {"---\ndescription: a\nb: \x01\n---", 3}};
        for (const auto &[text, line] : cases) {
            const Result<FrontMatter> read = FrontMatter::parse(text, "F");
            QVERIFY2(!read, qPrintable(text));
            VERIFY_CONTAINS(read.error().message, QString("F:%1: ").arg(line));
        }
    }

    void everyFileReadsTheSameHoweverItWasSaved()
    {
        const Scratch scratch;
        const QString words = "请先运行全部测试，然后再提交修改，并且不要改动生成的文件。";
        const auto saved = [](QString text, const QByteArray &encoding) {
            return encodeText(QString(encoding == "GBK" ? 0 : 1, QChar::ByteOrderMark) + text.replace("\n", "\r\n"),
                              encoding)
                .value();
        };
        for (const char *encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "GBK"}) {
            scratch.write(".agents/skills/a/SKILL.md", saved("---\ndescription: " + words + "\n---\nA\nB\n", encoding));
            scratch.write("AGENTS.md", saved(words + "<!-- a\nb -->\n`<!-- c -->` <!-- d", encoding));
            scratch.write(scratch.home() + "/.deepagents/.env", saved("A=" + words + "\nB=b\n", encoding));
            const SkillScope scope{scratch.project(), "agent"};
            const Result<Skill> skill = findSkills(scope).find("a");
            VERIFY_OK(skill);
            QCOMPARE(skill->description + readSkill(scope, *skill).value(), words + "A\nB");
            QCOMPARE(standingMemory(InstructionReader(scope.folder), "agent").value(0).text,
                     words + "\n`<!-- c -->` <!-- d");
            QCOMPARE(readDotEnv().values.values(), QStringList({words, "b"}));
        }
    }

    void aDotEnvThatMultipliesItselfIsRefused()
    {
        const Scratch scratch;
        scratch.write(scratch.home() + "/.deepagents/.env", "A=a\n" + QByteArray("A=${A}${A}${A}${A}\n").repeated(40));
        const DotEnv read = readDotEnv();
        QVERIFY(read.values.isEmpty());
        VERIFY_CONTAINS(read.warnings.value(0), ".env:9: A has more than");
    }

    void dotEnvTakesTheUsualSyntaxAndABrokenOneGivesNothing()
    {
        const Scratch scratch;
        scratch.write(scratch.home() + "/.deepagents/.env",
                      "# c\n\nexport A = a#1 # c\nB='${A} #'\nC=\"${A}\\n\n${UNSET:-d}\" # c\nD= # c\nPATH=/x\nE=a\\n");
        scratch.write(scratch.home() + "/.config/gatehouse/.env", "A=other\nURL=\"hunter2\n");
        const DotEnv read = readDotEnv();
        QCOMPARE(read.values.values(), QStringList({"a#1", "${A} #", "a#1\n\nd", "", "a\\n"}));
        VERIFY_CONTAINS(read.warnings.value(0), ".env:8: PATH is ignored");
        VERIFY_CONTAINS(read.warnings.value(1), "gatehouse/.env:2: ");
        QVERIFY(!read.warnings.value(1).contains("hunter2"));
    }

    void aSecretFromDotEnvStaysOneWhenTheFileChanges()
    {
        const Scratch scratch;
        const QString file = scratch.home() + "/.deepagents/.env";
        scratch.write(file, "DEPLOY_TOKEN=the-first\n");
        adoptDotEnv();
        scratch.write(file, "");
        const QStringList hidden = dotEnvSecrets();
        qunsetenv("DEPLOY_TOKEN");
        adoptDotEnv();
        QCOMPARE(hidden, QStringList{"DEPLOY_TOKEN"});
    }

    void frontMatterHasALimitThatIsNamed()
    {
        const Result<FrontMatter> read = FrontMatter::parse("---\na: " + QString(60000, u'[') + "\n---\n", "F");
        QVERIFY(!read);
        VERIFY_CONTAINS(read.error().message, "within 16000 characters");
    }

    void aSubagentCannotPassForAScriptAndAllThatIsIgnoredIsNamed()
    {
        const Scratch scratch;
        scratch.write(".gatehouse/agents/a/AGENTS.md", "---\ndescription: d\nname: (script)\n---\n");
        scratch.write(".gatehouse/agents/审查 2/AGENTS.md", "---\ndescription: d\ntools: Read\nmodel: m\n---\n");
        const SubagentSet set = findSubagents(scratch.project(), "agent");
        VERIFY_CONTAINS(set.problems.join('\n'), "a/AGENTS.md:3: ");
        QCOMPARE(set.definitions.size(), 1);
        QCOMPARE(set.definitions.first().name, "审查-2");
        QCOMPARE(set.definitions.first().remarks.size(), 2);
    }

    void aLaterSourceOfSkillsWins()
    {
        const Scratch scratch;
        const QString home = scratch.home();
        for (const QString &folder :
             QStringList{home + "/.deepagents/agent", home + "/.config/gatehouse", home + "/.agents", ".deepagents",
                         ".gatehouse", ".agents", home + "/.claude", ".claude"}) {
            scratch.write(folder + "/skills/a/SKILL.md", "---\ndescription: d\n---\n");
            QCOMPARE(findSkills({scratch.project(), "agent"}).skills.value(0).folder,
                     scratch.path(folder + "/skills/a"));
        }
    }
};

GATEHOUSE_TEST(AuthoredFilesTest)

} // namespace gatehouse::test

#include "AuthoredFilesTest.moc"
