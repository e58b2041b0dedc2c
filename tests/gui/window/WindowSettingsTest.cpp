#include "services/config/KeyStore.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"
#include "ui/transcript/TextRun.h"

#include <QAction>

namespace gatehouse::test {

class WindowSettingsTest : public QObject {
    Q_OBJECT

    static QString saved(const WindowDriver &app) { return app.scratch.read(configFile()); }

    [[nodiscard]] static bool enter(const WindowDriver &app, const QString &key, const QString &text)
    {
        const bool filled = app.fillIn(key, text);
        app.press(Qt::Key_Return);
        return filled;
    }

private slots:
    void changesAreSavedBesideTheUsersOwnLines()
    {
        WindowDriver app;
        app.scratch.configure(
            "# mine\r\n[models]\r\ndefault = \"openai:scripted\" # keep\r\n[agents]\r\nrecent = 'x'\r\n");
        QVERIFY(app.start() && app.click("settings"));
        EVENTUALLY_EQUAL(app.textOf("models.default"), "openai:scripted");
        QCOMPARE(app.namelessControls(), QStringList());

        QVERIFY(enter(app, "goals.max_iterations", "７") && enter(app, "shell.allow_list", "ls， git status,"));
        app.find("shell.contain")->setFocus();
        app.press(Qt::Key_Space);
        app.find("ui.language")->setFocus();
        app.press(Qt::Key_End);
        EVENTUALLY_CONTAINS(saved(app), "zh_cn");

        const Config config = loadConfig().value_or(Config());
        QVERIFY(config.maxIterations == 7 && config.contain && config.warnings.isEmpty());
        QCOMPARE(config.shellAllowList, QStringList({"ls", "git status"}));
        for (const char *line : {"# mine\r\n", "\"openai:scripted\" # keep\r\n", "recent = 'x'\r\n"})
            VERIFY_CONTAINS(saved(app), line);
    }

    void aBadValueIsExplainedAndKeptButNotSaved()
    {
        WindowDriver app;
        const ScopedVariable theme("GATEHOUSE_THEME", "dark");
        const QString before = saved(app);
        QVERIFY(app.start() && app.click("settings"));
        QVERIFY(enter(app, "ui.zoom", "900") && enter(app, "goals.grader_model", "nobody:x"));
        EVENTUALLY_CONTAINS(app.textOf("ui.zoom.remark"), "70 to 200");
        VERIFY_CONTAINS(app.textOf("goals.grader_model.remark"), "nobody");
        QCOMPARE(app.textOf("ui.zoom"), "900");
        QCOMPARE(saved(app), before);

        EVENTUALLY_CONTAINS(app.textOf("ui.theme.remark"), "GATEHOUSE_THEME");
        QVERIFY(!app.find("ui.theme")->isEnabled());
    }

    void aListThatALineWouldSplitIsLeftToTheFile()
    {
        WindowDriver app;
        app.scratch.configure("[models]\ndefault = 'openai:scripted'\n[shell]\nallow_list = ['cut -d, -f1']\n");
        QVERIFY(app.start() && app.click("settings"));
        EVENTUALLY_CONTAINS(app.textOf("shell.allow_list.remark"), "comma");
        QVERIFY(!app.find("shell.allow_list")->isEnabled());
    }

    void aSavedKeyCanBeRemoved()
    {
        WindowDriver app;
        QVERIFY(storeKey("deepseek", "https://api.deepseek.com", "dummy-key-for-a-test"));
        QVERIFY(app.start() && app.click("settings") && app.click("removeKey") && app.click("promptConfirm"));
        EVENTUALLY(!app.sees("removeKey"));
        QVERIFY(!readStoredKey("deepseek"));
    }

    void zoomGrowsTheTextAndLasts()
    {
        WindowDriver app;
        QVERIFY(app.start());
        const int normal = transcript::lineHeight();
        const int normalBox = app.find("composerText")->height();
        for (int step = 0; step < 3; ++step)
            app.press(Qt::Key_Equal, Qt::ControlModifier);
        QVERIFY(transcript::lineHeight() > normal);
        QVERIFY(app.find("composerText")->height() > normalBox);
        EVENTUALLY_CONTAINS(saved(app), "zoom = 130");

        app.quit();
        ThemeManager::instance().setZoomPercent(100);
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(ThemeManager::instance().zoomPercent(), 130);
        app.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(transcript::lineHeight(), normal);
    }

    void theMenuHasEveryCommandWithItsKeys()
    {
        WindowDriver app;
        QVERIFY(app.start());
        app.press(Qt::Key_F10);
        EVENTUALLY(app.sees("windowMenu"));
        QStringList rows;
        for (const QAction *action : app.find("windowMenu")->findChildren<QAction *>())
            rows.append(action->text());
        for (const WindowCommand &command : windowCommands())
            QVERIFY2(command.id == CommandId::Menu || !rows.filter(command.title + u'\t' + command.keyHint()).isEmpty(),
                     qPrintable(command.title));
        QVERIFY(app.chooseFromMenu("windowMenu", "Settings"));
        EVENTUALLY(app.sees("settingsPage"));
    }
};

GATEHOUSE_TEST(WindowSettingsTest)

} // namespace gatehouse::test

#include "WindowSettingsTest.moc"
