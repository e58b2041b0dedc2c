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
        app.model.useAsLocalServer("ollama");
        app.model.setModels({"tiny"});
        app.model.say("ok");
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(app.textOf("setupModel"), QString("tiny"));
        QCOMPARE(app.rowsOf("setupFindings"), QStringList{"Ollama"});
        QCOMPARE(app.namelessControls(), QStringList());

        QVERIFY(app.click("setupSave"));
        EVENTUALLY_EQUAL(app.textOf("modelButton"), QString("tiny"));
        VERIFY_CONTAINS(savedConfiguration(app), "ollama:tiny");
        app.model.say("Hello from tiny.");
        app.send("Hello");
        QVERIFY(app.finishesWith("Hello from tiny."));
    }

    void enterTakesTheServerThatWasFound()
    {
        WindowDriver app;
        forgetModelAndKeys(app);
        app.model.useAsLocalServer("ollama");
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
};

GATEHOUSE_TEST(WindowModelsTest)

} // namespace gatehouse::test

#include "WindowModelsTest.moc"
