#include "models/choices/Fuzzy.h"
#include "models/composing/PromptHistory.h"
#include "models/composing/TypedText.h"
#include "services/agent/Mentions.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class ComposingTest : public QObject {
    Q_OBJECT

private slots:
    void theAgentReadsBackEveryMention()
    {
        for (const QString path : {"a.txt", "a b.txt", "文档/my \"café\" 50%.txt", "back\\slash", "it's", "ends.",
                                   "a，b", "@types/node.d.ts", "tab\there"})
            QCOMPARE(findMentions("See " + mentionOf(path) + " now"), QStringList{path});
        QCOMPARE(mentionOf("src/a-b_c.txt"), "@src/a-b_c.txt");
    }

    void aMentionIsFoundOnlyWhileItIsBeingTyped_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("query");
        QTest::newRow("bare") << "@" << "";
        QTest::newRow("after a word") << "see @src/a" << "src/a";
        QTest::newRow("after Chinese") << "看@文" << "文";
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc loses its place in such a raw string
        QTest::newRow("open quote") << "@\"my \\\"ca" << "my \"ca";
        QTest::newRow("closed quote") << "@\"my file\"" << "none";
        QTest::newRow("finished") << "@a.txt " << "none";
        QTest::newRow("address") << "me@example" << "none";
    }

    void aMentionIsFoundOnlyWhileItIsBeingTyped()
    {
        QFETCH(const QString, text);
        QTEST(trailingMention(text).value_or(PartialMention{.query = "none"}).query, "query");
    }

    void onlyALeadingWordAfterASlashIsACommand()
    {
        const TypedCommand command = parseTypedCommand("/Rename  two words\n").value_or(TypedCommand());
        QCOMPARE(command.name, "rename");
        QCOMPARE(command.argument, "two words");
        for (const char *message : {"/usr/bin is full", "/a.txt", " /new", "/", "// note", "/* note */", "a /new"})
            QVERIFY2(!parseTypedCommand(message), message);
    }

    void aDraftIsACommandOnlyIfItIsNothingElse()
    {
        QCOMPARE(joinDrafts({{}, "!ls", {}}), "!ls");
        QCOMPARE(joinDrafts({"!ls", "rm the old files"}), " !ls\n\nrm the old files");
        QCOMPARE(joinDrafts({"/compact", "Go on"}), " /compact\n\nGo on");
        QCOMPARE(joinDrafts({"Go on", "!ls"}), "Go on\n\n!ls");
        QCOMPARE(typedAsMessage("! Undefined control sequence"), " ! Undefined control sequence");
        QCOMPARE(typedAsMessage("/remember Use tabs"), "/remember Use tabs");
    }

    void aNameBeatsAFolderWhichBeatsScatteredLetters()
    {
        const QStringList paths{"i/m/p.txt", "README.md", "imp/a.txt", "tests/test_import.py", "src/Import.py"};
        QCOMPARE(bestMatches(u"imp", paths, 10), (QList<qsizetype>{4, 3, 2, 0}));
        QCOMPARE(bestMatches(u"imp", paths, 1), QList<qsizetype>{4});
        QCOMPARE(bestMatches(u"", paths, 2), (QList<qsizetype>{0, 1}));
    }

    void historyKeepsTheDraftAndEditsMadeOnTheWay()
    {
        PromptHistory history;
        history.setPrompts({"new", "old", "new"});
        QVERIFY(!history.newer("draft"));
        QCOMPARE(history.older("draft"), "new");
        QCOMPARE(history.older("new, edited"), "old");
        QVERIFY(!history.older("old"));
        QCOMPARE(history.newer("old"), "new, edited");
        QCOMPARE(history.add("new, edited"), "draft");
        QCOMPARE(history.older("draft"), "new, edited");
    }
};

GATEHOUSE_TEST(ComposingTest)

} // namespace gatehouse::test

#include "ComposingTest.moc"
