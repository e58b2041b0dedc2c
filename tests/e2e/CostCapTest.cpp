#include "tests/e2e/ProgramFixture.h"

namespace gatehouse::test {

class CostCapTest : public QObject {
    Q_OBJECT

    /// Half a dollar with gpt-5.5.
    static constexpr Usage Dear{100'000, 0, 0};

private slots:
    void theCapHoldsForTheThreadUntilItIsRaised()
    {
        ProgramFixture app;
        app.model.reply({.calls = {{"ls"}}, .usage = Dear});
        app.model.reply({.calls = {{"ls"}}, .usage = Dear});
        app.model.reply({.text = "Done.", .usage = Dear});
        const Ended capped = app.run({"-M", "gpt-5.5", "--max-cost", "0.8", "--json", "-n", "Go"});
        VERIFY_EXIT(capped, 124);
        QCOMPARE(textOf(capped.result(), "status"), "max_cost");
        QCOMPARE(dumpJson(capped.result()["usage"]["cost_usd"]), "1.0");
        VERIFY_CONTAINS(capped.err, "has cost $1.00, and its cap is $0.80");
        VERIFY_EXIT(app.run({"-r", "--max-cost", "1", "-n", "Go on"}), 124);
        QCOMPARE(app.model.requestCount(), 2);
        const Ended raised = app.run({"-r", "--max-cost", "1.01", "-n", "Go on"});
        VERIFY_EXIT(raised, 0);
        VERIFY_CONTAINS(raised.err, "about $0.50");
    }

    void theGraderIsHeldBackToo()
    {
        ProgramFixture app;
        app.model.reply({.text = "Done.", .usage = Dear});
        const Ended ended = app.run({"-M", "gpt-5.5", "--max-cost", "0.1", "--rubric", "It is good", "-n", "Go"});
        VERIFY_EXIT(ended, 124);
        QCOMPARE(app.model.requestCount(), 1);
    }

    void aModelThatDoesNotCountItsTokensIsStopped()
    {
        ProgramFixture app;
        app.model.raw(
            {R"({"choices":[{"message":{"tool_calls":[{"id":"c","function":{"name":"ls","arguments":"{}"}}]}}]})"});
        const Ended ended = app.run({"-M", "gpt-5.5", "--max-cost", "5", "-n", "Go"});
        VERIFY_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.err, "does not say how many tokens");
        QCOMPARE(app.model.requestCount(), 1);
    }

    void aCapThatCannotBeKeptIsRefused()
    {
        const ProgramFixture app;
        const Ended unpriced = app.run({"--max-cost", "5", "-n", "Go"});
        VERIFY_EXIT(unpriced, 1);
        VERIFY_CONTAINS(unpriced.err, "The price of openai:scripted is unknown");
        VERIFY_EXIT(app.run({"--max-cost", "nan", "-n", "Go"}), 2);
        VERIFY_EXIT(app.run({"--model-params", "[1]", "-n", "Go"}), 2);
        QCOMPARE(app.model.requestCount(), 0);
    }
};

GATEHOUSE_TEST(CostCapTest)

} // namespace gatehouse::test

#include "CostCapTest.moc"
