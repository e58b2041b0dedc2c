#include "services/store/ThreadStore.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/TestRegistry.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace gatehouse::test {

class WindowFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongKeyIsNamedAndTheMessageCanBeRetried()
    {
        WindowDriver app;
        app.model.requireKey("another-key");
        app.model.say("Here now.");
        QVERIFY(app.start());
        app.send("Precious words");
        QVERIFY(app.finishesWith("OPENAI_API_KEY"));
        VERIFY_CONTAINS(app.transcript(), "Precious words");

        app.model.requireKey(ScriptedModel::Key);
        QVERIFY(app.click("retry"));
        QVERIFY(app.finishesWith("Here now."));
        QCOMPARE(app.model.lastRequest().userTexts(), QStringList{"Precious words"});
    }

    void aDeadServerIsNamedAndTheMessageCanBeRetried()
    {
        WindowDriver app;
        app.scratch.configure("[models]\ndefault = \"openai:scripted\"\n[retries]\nmax_retries = 0\n");
        const QUrl gone(ScriptedModel().baseUrl());
        qputenv("OPENAI_BASE_URL", gone.toEncoded());
        QVERIFY(app.start());
        app.send("Precious words");
        QVERIFY(app.finishesWith(gone.authority()));

        qputenv("OPENAI_BASE_URL", app.model.baseUrl().toUtf8());
        app.model.say("Here now.");
        QVERIFY(app.click("retry"));
        QVERIFY(app.finishesWith("Here now."));
        QCOMPARE(app.model.lastRequest().userTexts(), QStringList{"Precious words"});
    }

    void aBrokenConfigurationIsNamedAndTheMessageComesBack()
    {
        WindowDriver app;
        app.scratch.configure("[models]\ndefault = \n");
        QVERIFY(app.start());
        EVENTUALLY_CONTAINS(app.textOf("configBanner"), "config.toml");
        app.send("Precious words");
        EVENTUALLY_CONTAINS(app.textOf("threadBanner"), "config.toml");
        EVENTUALLY_EQUAL(app.draft(), QString("Precious words"));

        app.scratch.configure("[models]\ndefault = \"openai:scripted\"\n[ui]\nthem = \"dark\"\n");
        QVERIFY(app.click("bannerRemedy"));
        EVENTUALLY_CONTAINS(app.textOf("configBanner"), "ui.theme");
        app.model.say("Here now.");
        QVERIFY(app.click("send"));
        QVERIFY(app.finishesWith("Here now."));
        QCOMPARE(app.model.lastRequest().userTexts(), QStringList{"Precious words"});
    }

    void aNewerStoreIsRefusedAndTheMessageComesBack()
    {
        WindowDriver app;
        VERIFY_OK(ThreadStore::open());
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "future");
            database.setDatabaseName(ThreadStore::file());
            QVERIFY(database.open() && QSqlQuery(database).exec("PRAGMA user_version = 9999"));
        }
        QSqlDatabase::removeDatabase("future");

        QVERIFY(app.start());
        EVENTUALLY_CONTAINS(app.textOf("storeBanner"), "newer");
        QCOMPARE(app.textOf("threadListNote"), "The threads cannot be read.");
        app.send("Precious words");
        EVENTUALLY_CONTAINS(app.textOf("threadBanner"), "newer");
        EVENTUALLY_EQUAL(app.draft(), QString("Precious words"));
        QCOMPARE(app.model.requestCount(), 0);
    }
};

GATEHOUSE_TEST(WindowFaultsTest)

} // namespace gatehouse::test

#include "WindowFaultsTest.moc"
