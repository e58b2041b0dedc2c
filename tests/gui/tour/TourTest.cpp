#include "services/config/Config.h"
#include "services/sandbox/Sandboxes.h"
#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"
#include "services/tour/TourFolder.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"
#include "ui/review/DiffPane.h"

#include <QDateTime>
#include <QDir>
#include <QPlainTextEdit>

namespace gatehouse::test {

namespace {

class TourDriver : public WindowDriver {
public:
    /// Through a button, since the driver's keys go to the main window.
    [[nodiscard]] bool sendSuggestion() const { return click("send"); }

    [[nodiscard]] bool reviewSays(const QString &words) const
    {
        return QTest::qWaitFor(
            [&] { return transcript().contains(words) && sees("approve") && find("approve")->isEnabled(); },
            PatienceMs);
    }

    [[nodiscard]] bool dropSecondHunk() const
    {
        const DiffPane *pane = find<DiffPane>("after");
        const auto band = [pane] {
            return std::ranges::find(pane->paneLines(), 2, &PaneLine::hunk) - pane->paneLines().begin();
        };
        if (pane == nullptr || !QTest::qWaitFor([&] { return band() < pane->paneLines().size(); }, PatienceMs))
            return false;
        QTest::mouseClick(pane->viewport(), Qt::LeftButton, {},
                          pane->choiceRect(static_cast<int>(band()), true).center());
        return QTest::qWaitFor([this] { return textOf("approve").contains("1 hunk"); }, PatienceMs);
    }

    [[nodiscard]] QStringList copies() const { return QDir(scratch.project()).entryList({"gatehouse-tour-*"}); }
    [[nodiscard]] QString sample(const QString &name) const
    {
        return scratch.read(copies().value(0) + "/receipt/" + name);
    }

    [[nodiscard]] QStringList leftovers() const
    {
        QStringList left = copies();
        for (const SandboxRecord &record : listSandboxes().value_or(QList<SandboxRecord>()))
            left.append(record.id);
        ThreadStore store = ThreadStore::open().value();
        for (const Rule &rule : storedRules(store).value_or(QList<Rule>()))
            left.append(rule.describe());
        return left + store.recentFolders().value();
    }

private:
    ScopedVariable m_temporary{"TMPDIR", scratch.project()};
};

} // namespace

class TourTest : public QObject {
    Q_OBJECT

private slots:
    void theWholeTourIsRealAndLeavesNothingBehind()
    {
        TourDriver app;
        const QByteArray configuration = app.scratch.read(configFile());
        QVERIFY(app.startOnChooser() && app.click("takeTour"));
        QCOMPARE(app.textOf("tourScripted"), "Scripted model");
        EVENTUALLY(app.sees("greeting"));
        QVERIFY(!app.sees("workInSandbox"));
        QVERIFY(app.sendSuggestion() && app.reviewSays("drop that one"));
        QVERIFY(!app.sample("receipt.sh").contains("%02d"));
        QVERIFY(app.dropSecondHunk() && app.click("approve") && app.reviewSays("only your version"));
        QVERIFY(app.click("always") && app.chooseFromMenu("ruleMenu", "In this project"));
        QVERIFY(app.finishesWith("now reads 7.05"));
        VERIFY_CONTAINS(app.sample("receipt.sh"), "%02d");
        VERIFY_CONTAINS(app.sample("receipt.sh"), "Thank you for your visit");
        QCOMPARE(app.namelessControls(), QStringList());

        QVERIFY(app.click("tourNext") && app.sendSuggestion() && app.click("acceptCriteria"));
        QVERIFY(app.reviewSays("forget the comments") && app.click("approve"));
        QVERIFY(app.reviewSays("skips comments as well"));
        VERIFY_CONTAINS(app.transcript(), "1 of 2");
        QVERIFY(app.click("approve") && app.finishesWith("2 of 2"));

        QVERIFY(app.click("tourNext") && app.sendSuggestion() && app.reviewSays("only in the sandbox"));
        VERIFY_CONTAINS(app.textOf("subtitle"), "in the sandbox gh-");
        QVERIFY(app.click("approve") && app.finishesWith("The project itself has not changed"));
        EVENTUALLY_EQUAL(app.textOf("placeAction"), "Review 2 changes");
        VERIFY_CONTAINS(app.sample("basket.txt"), "Tea");
        QVERIFY(app.click("placeAction") && app.click("reject") && app.click("approve"));
        EVENTUALLY_CONTAINS(app.sample("receipt.txt"), "7.05");
        VERIFY_CONTAINS(app.sample("basket.txt"), "Tea");
        QVERIFY(app.clickInTranscript(transcript::Spot::Kind::File));
        EVENTUALLY(app.sees("fileEditor") && app.find<QsciScintilla>("fileEditor")->text().contains("7.05"));
        QVERIFY(app.click("tourReturn") && app.sees("composerText"));

        QVERIFY(app.click("tourNext"));
        EVENTUALLY(!app.sees("tourWindow"));
        QCOMPARE(app.leftovers(), QStringList());
        QCOMPARE(app.scratch.read(configFile()), configuration);
        QCOMPARE(app.model.requestCount(), 0);
        QVERIFY(app.sees("projectChooser"));
    }

    void itCopesWithStopRejectionAndAMachineWithoutSandboxes()
    {
        TourDriver app;
        app.scratch.configure("[sandboxes.providers.local]\ncommand = [\"/no/such/provider\"]\n");
        QVERIFY(app.start());
        EVENTUALLY(app.sees("setupPage"));
        QVERIFY(app.click("takeTour") && app.sendSuggestion() && app.reviewSays("drop that one"));
        app.press(Qt::Key_Escape);
        QVERIFY(app.click("stop") && app.click("retry"));
        QVERIFY(app.click("reject") && app.finishesWith("You rejected that"));
        QVERIFY(!app.sample("receipt.sh").contains("%02d"));

        QVERIFY(app.click("tourNext") && app.sendSuggestion() && app.click("acceptCriteria"));
        QVERIFY(app.click("reject") && app.finishesWith("The agent is blocked"));
        app.find<QPlainTextEdit>("composerText")->setPlainText("What now?");
        QVERIFY(app.click("send") && app.reviewSays("cannot read your message"));
        app.press(Qt::Key_Escape);

        QVERIFY(app.click("tourNext"));
        EVENTUALLY_CONTAINS(app.textOf("tourState"), "This step is skipped");
        VERIFY_CONTAINS(app.textOf("tourState"), "/no/such/provider");
        QVERIFY(!app.sees("tourText"));
        QVERIFY(app.click("tourNext"));
        EVENTUALLY(!app.sees("tourWindow"));
        QCOMPARE(app.leftovers(), QStringList());
        QVERIFY(app.sees("setupPage"));
    }

    void quittingInTheMiddleLeavesNothingEither()
    {
        TourDriver app;
        QVERIFY(app.startOnChooser() && app.click("takeTour") && app.sendSuggestion());
        EVENTUALLY_CONTAINS(app.transcript(), "I will read");
        QCOMPARE(app.leftovers().size(), 2);
        app.quit();
        QCOMPARE(app.leftovers(), QStringList());
    }

    void whatAKilledTourLeftIsRemovedButNotARunningOne()
    {
        TourDriver app;
        TourFolder running;
        const QString kept = running.create().value();
        app.scratch.write("gatehouse-tour-killed/receipt/receipt.sh", "");
        for (const QString &folder : {kept, app.scratch.path("gatehouse-tour-killed/receipt")}) {
            const Event first{.sequence = 1, .time = QDateTime::currentDateTimeUtc(), .payload = UserMessage{"Hi"}};
            VERIFY_OK(ThreadStore::open()->append(ThreadInfo::create(folder), {first}));
        }
        QVERIFY(app.startOnChooser());
        EVENTUALLY(!app.scratch.exists("gatehouse-tour-killed"));
        QVERIFY(!app.sees("recentProjects"));
        app.quit();
        QCOMPARE(app.leftovers(), QStringList({kept.section('/', -2, -2), kept}));
    }
};

GATEHOUSE_TEST(TourTest)

} // namespace gatehouse::test

#include "TourTest.moc"
