#include "models/goal/Amendment.h"
#include "models/goal/CriteriaModel.h"
#include "models/goal/GoalReport.h"
#include "models/goal/GoalRequest.h"
#include "models/goal/RubricText.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractItemModelTester>
#include <QTest>

namespace gatehouse::test {

class GoalEditingTest : public QObject {
    Q_OBJECT

    static QString textsIn(const CriteriaModel &model)
    {
        QString texts;
        for (int row = 0; row < model.rowCount(); ++row)
            texts += model.index(row).data().toString();
        return texts;
    }

private slots:
    void everyChangeIsOneStepToUndoAndRedo()
    {
        CriteriaModel model;
        const QAbstractItemModelTester tester(&model);
        model.load({{"a"}, {"b"}, {"c"}});
        QVERIFY(!model.canUndo());
        model.move(0, 2);
        model.remove(1);
        model.openNew();
        model.edit({"x"});
        model.edit({"xy"});
        model.move(2, 0);
        model.replaceAll({{"z"}});

        const QStringList steps{"abc", "bca", "ba", "baxy", "xyba", "z"};
        for (qsizetype step = steps.size() - 1; step >= 0; --step) {
            QCOMPARE(textsIn(model), steps.at(step));
            QCOMPARE(model.canUndo(), step > 0);
            model.undo();
        }
        for (const QString &step : steps) {
            QCOMPARE(textsIn(model), step);
            model.redo();
        }
        model.undo();
        model.remove(0);
        QVERIFY(!model.canRedo());
    }

    void whatChangesNothingLeavesNoStep()
    {
        CriteriaModel model;
        const QAbstractItemModelTester tester(&model);
        model.load({{"a"}, {"b"}});
        model.openNew();
        QCOMPARE(model.rowCount(), 3);
        QCOMPARE(model.criteria().size(), 2);
        model.open(0);
        model.edit({"slip"});
        model.cancelEdit();
        model.move(0, 2);
        model.move(1, 1);
        model.remove(-1);
        QCOMPARE(model.rows(), Criteria({{"a"}, {"b"}}));
        QVERIFY(!model.canUndo());
    }

    void anAmendmentPairsCriteriaWhereverTheyMoved()
    {
        const Criteria before{{"same"}, {"text", "old"}, {"old words", "check"}, {"gone", "x"}};
        const Amendment amendment =
            Amendment::between(before, {{"new words", "check"}, {"new", "y"}, {"text", "new"}, {"same"}});
        QCOMPARE(amendment.origins, QList<std::optional<Criterion>>({before[2], std::nullopt, before[1], before[0]}));
        QCOMPARE(amendment.dropped, Criteria({before[3]}));
        QCOMPARE(amendment.added, 1);
        QCOMPARE(amendment.changed, 2);
    }

    void aResultBelongsOnlyToTheCriterionThatWasGraded()
    {
        const Criterion graded{"a", "true"};
        const Criterion changed{"a", "true", {"tests/**"}};
        const Graded first{.iteration = 1, .results = {{graded, CriterionStatus::Met}}};
        const Graded second{.iteration = 2, .results = {{changed, CriterionStatus::Unmet}}};
        QVERIFY(CriterionReport::from(graded, {first}).result.has_value());
        QVERIFY(!CriterionReport::from(changed, {first}).result.has_value());
        const CriterionReport changedBack = CriterionReport::from(graded, {first, second});
        QVERIFY(!changedBack.result.has_value());
        QCOMPARE(changedBack.history.size(), 1);
    }

    void onlyAWholeCommandIsNotAnObjective()
    {
        using enum GoalRequest::Verb;
        for (const char *objective : {"pause the player when hidden", "clear the cache", "show totals",
                                      "model the payment flow", "resumes parse"})
            QCOMPARE(parseGoalRequest(objective), GoalRequest({Start, objective}));
        QCOMPARE(parseGoalRequest(" Pause "), GoalRequest({Pause}));
        QCOMPARE(parseGoalRequest(""), GoalRequest({Show}));
        QCOMPARE(parseGoalRequest("amend\nadd tests"), GoalRequest({Amend, "add tests"}));
        QCOMPARE(parseGoalRequest("model openai:x"), GoalRequest({Model, "openai:x"}));
        QVERIFY(!parseGoalRequest("amend"));
    }

    void aRubricCommandNeedsItsVerbAndArgument()
    {
        using enum GoalRequest::Verb;
        QCOMPARE(parseRubricRequest("next - a\n  check: b"), GoalRequest({Next, "- a\n  check: b"}));
        for (const char *path : {"a b.md", "@a b.md", "'a b.md'", "@\"a b.md\""})
            QCOMPARE(parseRubricRequest(QString("file ") + path), GoalRequest({File, "a b.md"}));
        for (const char *text : {"set", "file", "tests pass"})
            QVERIFY(!parseRubricRequest(text));
        for (const char *limit : {"", "0", "-1", "2.5", "99999999999"})
            QVERIFY(!parseIterationLimit(limit));
        QCOMPARE(parseIterationLimit("clear"), GraderConfigured::DefaultMaxIterations);
    }

    void aFilesNameIsNoRubric()
    {
        for (const QString path : {"rubric.md", "ci/rubric.md", "~/验收.txt", "../a.MD"}) {
            const Result<Criteria> criteria = parseRubric(path, "--rubric");
            QVERIFY(!criteria);
            VERIFY_CONTAINS(criteria.error().message, "write @" + path);
        }
        for (const QString text : {"Update README.md", "更新README.md", "Documented"})
            QCOMPARE(parseRubric(text, "--rubric"), Criteria({{text}}));
    }
};

GATEHOUSE_TEST(GoalEditingTest)

} // namespace gatehouse::test

#include "GoalEditingTest.moc"
