#include "services/cost/Bill.h"
#include "services/cost/Prices.h"
#include "tests/support/Expect.h"
#include "tests/support/SampleEvents.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class CostTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfTokenHasItsPriceAndALongPromptCostsMore()
    {
        const Tariff claude = findTariff("anthropic:claude-haiku-4-5-20251001", {}).value();
        QCOMPARE(claude.costOf({6'000'000, 2'000'000, 1'000'000, 3'000'000}, true), 1 + 0.2 + 5 + 3.75);
        const Tariff gpt = findTariff("openai:gpt-5.5", {}).value();
        QCOMPARE(gpt.costOf({1'000'000, 0, 1'000'000}, false), 5.0 + 30);
        QCOMPARE(gpt.costOf({1'000'000, 0, 1'000'000}, true), 10.0 + 45);
        QCOMPARE(
            QStringList({formatDollars(12.345678), formatDollars(0.5), formatDollars(0.00123), formatDollars(1e-7)}),
            QStringList({"$12.35", "$0.50", "$0.0012", "<$0.0001"}));
    }

    void theUsersPricesWinAndHalfAPriceIsUnknown()
    {
        const Scratch scratch;
        scratch.configure("[models.providers.lab.prices]\ninput = 1\n'big.1' = { output = 2.5 }\n"
                          "[models.providers.openai.prices]\n'gpt-5.5' = { input = 0 }");
        const Config config = loadConfig().value();
        const Usage usage{1'000'000, 0, 1'000'000};
        QCOMPARE(findTariff("lab:big.1", config).value().costOf(usage, false), 3.5);
        QCOMPARE(findTariff("openai:gpt-5.5", config).value().costOf(usage, false), 30.0);
        QVERIFY(!findTariff("lab:other", config) && !findTariff("openai:gpt-5.5-turbo", config));
        scratch.configure("models.max_cost = 'five'");
        VERIFY_CONTAINS(loadConfig().error().message, "US dollars");
    }

    void theBillHasEveryRequestUnderItsModelAndPurpose()
    {
        const Usage usage{100'000, 0, 0};
        const QString model = "openai:gpt-5.5";
        const AssistantMessage reply{{.usage = usage}, model};
        QList<Event> events =
            asEvents({reply, reply, reply, Classified{model, usage}, Compacted{.model = model, .usage = usage},
                      GoalEvent{GoalDrafted{{}, usage, model}}, GoalEvent{Graded()}, AssistantMessage()});
        events[1].agent = "subagent-1";
        Bill bill;
        for (const Event &event : std::as_const(events))
            bill.add(event, {});
        QCOMPARE(bill.lines.size(), 5);
        QCOMPARE(bill.lines.first().usage.input, 200'000);
        QCOMPARE(bill.cost().value_or(0), 3.0);

        Bill uncounted = bill;
        uncounted.add({.payload = AssistantMessage{{}, model}}, {});
        bill.add({.payload = GoalEvent{Graded{.usage = usage, .model = "lab:x"}}}, {});
        QVERIFY(!bill.cost() && !uncounted.cost());
        QCOMPARE(bill.unpricedModels(), QStringList{"lab:x"});
        QCOMPARE(bill.knownCost(), 3.0);
    }
};

GATEHOUSE_TEST(CostTest)

} // namespace gatehouse::test

#include "CostTest.moc"
