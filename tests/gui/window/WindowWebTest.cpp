#include "tests/gui/window/WindowDriver.h"
#include "tests/support/ScriptedCrew.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/WebServer.h"

#include <QLabel>
#include <Qsci/qsciscintilla.h>

namespace gatehouse::test {

class WindowWebTest : public QObject {
    Q_OBJECT

    /// With the breaks of wrapped lines left out.
    static QString dialogText(const WindowDriver &app)
    {
        QString text;
        if (const QWidget *dialog = app.find("reviewDialog")) {
            text = dialog->windowTitle();
            for (const QsciScintilla *pane : dialog->findChildren<QsciScintilla *>())
                text += pane->isVisible() ? pane->text().remove('\n') : QString();
            for (const QLabel *label : dialog->findChildren<QLabel *>())
                text += label->isVisible() ? label->text() : QString();
        }
        return text;
    }

private slots:
    void theDialogShowsTheWholeAddressAndFlagsALookAlike()
    {
        WindowDriver app;
        WebServer web;
        web.serve("/page", "<p>Text");
        const QString url = web.url("/page?q=" + QString(600, 'x') + "-end", "docs.test@127.0.0.1");
        app.model.call({{"fetch_url", {{"url", url}}}});
        app.model.say("Read it.");
        QVERIFY(app.start());
        app.send("Read the page on 127.0.0.1");

        EVENTUALLY_CONTAINS(dialogText(app).remove(' '), "-end");
        VERIFY_CONTAINS(dialogText(app), "not the site. This request goes to 127.0.0.1.");
        QCOMPARE(app.namelessControls(), QStringList());
        QVERIFY(web.requests().isEmpty());
        QVERIFY(app.click("approve"));
        QVERIFY(app.finishesWith("Read it."));
        VERIFY_CONTAINS(app.transcript(), "Fetched http://docs.test@127.0.0.1");
    }

    void theDialogNamesASecondLevelSubagent()
    {
        WindowDriver app;
        scriptAgents(
            app.model,
            {{"go", {{.calls = {taskCall("Look after the marker")}}, {.text = "All done."}}},
             {"Look after the marker", {{.calls = {taskCall("Make the marker")}}, {.text = "Outer report"}}},
             {"Make the marker", {{.calls = {{"execute", {{"command", "touch m"}}}}}, {.text = "Inner report"}}}});
        QVERIFY(app.start());
        app.send("go");
        for (const char *brief : {"Look after the marker", "Make the marker"}) {
            EVENTUALLY_CONTAINS(dialogText(app), brief);
            QVERIFY(app.click("approve"));
        }
        EVENTUALLY_CONTAINS(dialogText(app), "touch m");
        VERIFY_CONTAINS(dialogText(app), "Review 1 action of subagent-1 › subagent-2");
        VERIFY_CONTAINS(app.transcript(), "Delegating Make the marker subagent-2");
        QVERIFY(!app.scratch.exists("m"));
        QVERIFY(app.click("approve"));

        QVERIFY(app.finishesWith("All done."));
        QVERIFY(app.scratch.exists("m"));
        VERIFY_CONTAINS(app.transcript(), "Ran touch m");
        QVERIFY(!app.transcript().contains("Inner report"));
    }
};

GATEHOUSE_TEST(WindowWebTest)

} // namespace gatehouse::test

#include "WindowWebTest.moc"
