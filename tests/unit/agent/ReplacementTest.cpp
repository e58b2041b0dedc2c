#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

namespace gatehouse::test {

class ReplacementTest : public QObject {
    Q_OBJECT

    static Action changeOf(const Session &s, const QString &name, const QByteArray &before, const QByteArray &after)
    {
        const FileState plain{.type = FileState::Type::File, .mode = 0644};
        return Action(ChangeSet{{{s.scratch.path(name), before.isEmpty() ? FileState() : plain.withBytes(before),
                                  plain.withBytes(after), "UTF-8"}}});
    }

    /// Approves every item, each with its replacement if it has one.
    static void approve(Session &s, const QList<std::optional<Replacement>> &replacements)
    {
        QCOMPARE(s.review().size(), replacements.size());
        ReviewAnswer answer;
        for (qsizetype index = 0; const ReviewItem &item : s.review())
            answer.rulings.append(
                {.digest = item.action.digest(), .approved = true, .replacement = replacements[index++]});
        s.answer(answer);
    }

private slots:
    void aLaterEditNeverBringsBackWhatWasDropped()
    {
        Session s;
        s.scratch.write("f", "a b c");
        s.model.call({editCall("f", "a b", "A B"), editCall("f", "c", "C")});
        s.model.say("ok");
        s.send("go");
        const Digest proposed = s.review().first().action.digest();
        approve(s, {Replacement{changeOf(s, "f", "a b c", "A b c"), "B was dropped"}, {}});
        QCOMPARE(s.scratch.read("f"), "A b c");
        QVERIFY(s.review().first().shownAgain);
        s.rule({true});
        QCOMPARE(s.scratch.read("f"), "A b C");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "B was dropped");

        const ActionDecided decided = s.all<ActionDecided>().first();
        QCOMPARE(decided.replaces, proposed);
        QCOMPARE(s.all<ActionStarted>().first().digest, decided.digest);
        QVERIFY(s.controller->loadAction(proposed).result() && s.controller->loadAction(decided.digest).result());
    }

    void aPreviewIsVoidOnceItsBaseHasChanged()
    {
        Session s;
        s.scratch.write("f", "old");
        s.model.call({runCall("touch ran")});
        s.send("go");
        s.scratch.write("f", "mine");
        approve(s, {Replacement{changeOf(s, "f", "old", "new")}});
        QVERIFY(s.review().value(0, {.action = Action(ChangeSet())}).shownAgain);
        QVERIFY(s.scratch.read("f") == "mine" && !s.scratch.exists("ran"));
    }

    void aPreviewIsVoidUnlessTheSameEditsCameFirst()
    {
        Session s;
        s.model.call({writeCall("a", "1"), runCall("cp a b")});
        s.send("go");
        const Digest edit = s.review().first().action.digest();
        approve(s, {Replacement{changeOf(s, "a", {}, "2")}, Replacement{changeOf(s, "b", {}, "1"), {}, {edit}}});
        QCOMPARE(s.review().size(), 1);
        QVERIFY(!s.scratch.exists("b"));
    }

    void aReplacementCannotBeJustAnything_data()
    {
        QTest::addColumn<bool>("ofCommand");
        QTest::addColumn<QString>("path");
        QTest::newRow("another file") << false << "other";
        QTest::newRow("a hook") << true << ".git/hooks/pre-commit";
        QTest::newRow("outside") << true << "/nonexistent/f";
    }

    void aReplacementCannotBeJustAnything()
    {
        QFETCH(const bool, ofCommand);
        QFETCH(const QString, path);
        Session s;
        s.model.call({ofCommand ? runCall("true") : writeCall("f", "x")});
        s.send("go");
        approve(s, {Replacement{changeOf(s, path, {}, "x")}});
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Failed);
        QVERIFY(s.all<ActionStarted>().isEmpty());
    }

    void aDenyRuleHoldsAgainstAPreview()
    {
        Session s;
        VERIFY_OK(withStore([&](ThreadStore &store) {
            return storeRules(store, {{.stance = Rule::Stance::Deny,
                                       .kind = Rule::Kind::PathPattern,
                                       .pattern = "vendor/**",
                                       .project = s.scratch.project()}});
        }));
        s.model.call({runCall("true")});
        s.model.say("ok");
        s.send("go");
        approve(s, {Replacement{changeOf(s, "vendor/x", {}, "x")}});
        QCOMPARE(s.statuses(), QList{ToolStatus::Refused});
        QVERIFY(!s.scratch.exists("vendor"));
    }
};

GATEHOUSE_TEST(ReplacementTest)

} // namespace gatehouse::test

#include "ReplacementTest.moc"
