#include "tests/gui/window/WindowDriver.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>

namespace gatehouse::test {

class WindowModelsTest : public QObject {
    Q_OBJECT

    static void forgetModelAndKeys(WindowDriver &app)
    {
        app.scratch.configure("");
        for (const char *variable : {"OPENAI_API_KEY", "ANTHROPIC_API_KEY"})
            qunsetenv(variable);
    }

    static QString savedConfiguration(const WindowDriver &app)
    {
        return app.scratch.read(app.scratch.home() + "/.config/gatehouse/config.toml");
    }

    static void chooseProvider(const WindowDriver &app, const QString &name)
    {
        auto *providers = app.find<QComboBox>("setupProvider");
        providers->setFocus();
        app.press(Qt::Key_Home);
        for (int step = providers->findData(name); step > 0; --step)
            app.press(Qt::Key_Down);
    }

private slots:
    void aRunningServerIsFoundAndOneClickAway()
    {
        WindowDriver app;
        forgetModelAndKeys(app);
        app.model.useAsLocalServer("lmstudio");
        app.model.setModels({"tiny"});
        app.model.say("ok");
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(app.textOf("setupModel"), QString("tiny"));
        QCOMPARE(app.rowsOf("setupFindings"), QStringList{"LM Studio"});
        QCOMPARE(app.namelessControls(), QStringList());

        QVERIFY(app.click("setupSave"));
        EVENTUALLY_EQUAL(app.textOf("modelButton"), QString("tiny"));
        VERIFY_CONTAINS(savedConfiguration(app), "lmstudio:tiny");
        app.model.say("Hello from tiny.");
        app.send("Hello");
        QVERIFY(app.finishesWith("Hello from tiny."));
    }

    void enterTakesTheServerThatWasFound()
    {
        WindowDriver app;
        forgetModelAndKeys(app);
        app.model.useAsLocalServer("lmstudio");
        app.model.setModels({"tiny"});
        app.model.say("ok");
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(app.textOf("setupModel"), QString("tiny"));
        app.press(Qt::Key_Return);
        EVENTUALLY_EQUAL(app.textOf("modelButton"), QString("tiny"));
    }

    void aKeyInTheEnvironmentIsOfferedButNotUsedUntilPicked()
    {
        WindowDriver app;
        app.scratch.configure("");
        QVERIFY(app.start());
        EVENTUALLY(app.rowsOf("setupFindings").contains("OpenAI") && app.find("setupSearch")->isEnabled());
        QCOMPARE(app.model.otherRequests().size(), 0);
        QVERIFY(app.clickRow("setupFindings", "OpenAI"));
        EVENTUALLY_EQUAL(app.textOf("setupModel"), QString("scripted"));
    }

    void aTypedAddressAndKeyAreSavedOnlyOnceTheyWork()
    {
        WindowDriver app;
        forgetModelAndKeys(app);
        app.model.requireKey("the-right-key");
        QVERIFY(app.start());
        EVENTUALLY_CONTAINS(app.textOf("setupSearchNote"), "No running server");
        QVERIFY(app.fillIn("setupKey", "meant-for-another"));
        chooseProvider(app, "custom");
        QCOMPARE(app.textOf("setupKey"), "");

        QVERIFY(app.fillIn("setupAddress", app.model.baseUrl()));
        QVERIFY(app.fillIn("setupKey", "a-wrong-key"));
        QVERIFY(app.fillIn("setupModel", "scripted"));
        QVERIFY(app.click("setupSave"));
        EVENTUALLY_CONTAINS(app.textOf("setupStatus"), "key");
        QCOMPARE(savedConfiguration(app), "");
        QCOMPARE(app.textOf("setupAddress"), app.model.baseUrl());

        app.model.say("ok");
        QVERIFY(app.fillIn("setupKey", " the-right-key "));
        QVERIFY(app.click("setupSave"));
        EVENTUALLY_CONTAINS(app.textOf("windowBanner"), "No keychain");
        QVERIFY(!savedConfiguration(app).contains("the-right-key"));

        QVERIFY(app.start());
        app.model.say("Still here.");
        app.send("Hello");
        QVERIFY(app.finishesWith("Still here."));
    }

    void withoutAModelAMessageComesBackWithTheWayToSetOneUp()
    {
        WindowDriver app;
        forgetModelAndKeys(app);
        QVERIFY(app.start());
        QVERIFY(app.click("setupLater"));
        QCOMPARE(app.textOf("modelButton"), "Choose a model");
        app.send("Precious words");
        QVERIFY(app.click("bannerRemedy"));
        QVERIFY(app.sees("setupPage"));
        app.press(Qt::Key_Escape);
        EVENTUALLY_EQUAL(app.draft(), QString("Precious words"));
    }

    void thePickerSwitchesTheThreadAndTheDefault()
    {
        WindowDriver app;
        qunsetenv("ANTHROPIC_API_KEY");
        app.model.setModels({"scripted", "bigger"});
        app.model.say("Switched.");
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(app.textOf("modelButton"), QString("scripted"));
        QVERIFY(app.click("modelButton"));
        QVERIFY(app.clickRow("pickerList", "bigger"));
        QCOMPARE(app.textOf("modelButton"), "bigger");
        app.send("Hello");
        QVERIFY(app.finishesWith("Switched."));
        QCOMPARE(app.model.lastRequest().json().value("model", ""), "bigger");
        EVENTUALLY_CONTAINS(savedConfiguration(app), "openai:bigger");

        app.send("/model opnai:x");
        VERIFY_CONTAINS(app.textOf("threadBanner"), "openai");
        QCOMPARE(app.textOf("modelButton"), "bigger");
    }

    void theEffortIsPickedBesideTheModelAndKeptWithTheThread()
    {
        WindowDriver app;
        app.model.say("Thought hard.");
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(app.textOf("modelButton"), QString("scripted"));
        QVERIFY(app.click("modelButton") && app.clickRow("pickerList", "Set the reasoning effort"));
        QVERIFY(app.clickRow("pickerList", "medium"));
        app.send("Hello");
        QVERIFY(app.finishesWith("Thought hard."));
        QCOMPARE(app.model.lastRequest().json().value("reasoning_effort", ""), "medium");

        QVERIFY(app.start() && app.clickRow("threadList", "Hello"));
        EVENTUALLY_EQUAL(app.textOf("modelButton"), QString("scripted · medium"));
        app.send("/effort huge");
        VERIFY_CONTAINS(app.textOf("threadBanner"), "xhigh");
        app.send("/effort clear");
        QCOMPARE(app.textOf("modelButton"), "scripted");
    }

    void theCapStopsATurnUntilItIsRaised()
    {
        WindowDriver app;
        app.scratch.configure("[models]\ndefault = 'openai:gpt-5.5'\nmax_cost = 0.5");
        app.model.reply({.calls = {{"ls"}}, .usage = {100'000, 0, 1000}});
        app.model.say("Went on.");
        QVERIFY(app.start());
        app.send("Hello");
        QVERIFY(app.finishesWith("has cost $0.53, and its cap is $0.50"));
        app.send("/cost");
        EVENTUALLY_CONTAINS(app.textOf("costTotal"), "about $0.53");
        VERIFY_CONTAINS(app.rowsOf("costTable").value(0), "openai:gpt-5.5 | Agent");
        QCOMPARE(app.namelessControls(), QStringList());
        QVERIFY(app.fillIn("costCap", "lots") && app.click("formConfirm"));
        VERIFY_CONTAINS(app.textOf("formBanner"), "not a sum");
        QVERIFY(app.fillIn("costCap", "$2") && app.click("formConfirm"));
        EVENTUALLY(!app.sees("costDialog"));
        app.send("Go on");
        QVERIFY(app.finishesWith("Went on."));
    }
};

GATEHOUSE_TEST(WindowModelsTest)

} // namespace gatehouse::test

#include "WindowModelsTest.moc"
