#include "services/sandbox/RecordStore.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/SandboxRig.h"
#include "tests/support/TestRegistry.h"
#include "ui/browser/FileTree.h"
#include "ui/sandbox/NewSandboxDialog.h"
#include "ui/sandbox/SandboxDialogs.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QMimeData>
#include <QProcess>
#include <Qsci/qsciscintilla.h>

namespace gatehouse::test {

/// The window over the real `local` sandbox.
class WindowSandboxTest : public QObject {
    Q_OBJECT

    static bool confirmCreation(const WindowDriver &app)
    {
        return app.click("formConfirm") && QTest::qWaitFor([&app] { return !app.sees("newSandbox"); }, PatienceMs);
    }

    static QString editorText(const WindowDriver &app)
    {
        const auto *editor = app.find<QsciScintilla>("fileEditor");
        return editor != nullptr ? editor->text() : QString();
    }

    static QString outputOf(const WindowDriver &app, const QString &command)
    {
        if (!app.clickTab("sandboxTabs", 1) || !app.fillIn("sandboxCommand", command) || !app.click("runCommand") ||
            !QTest::qWaitFor([&app] { return app.textOf("runCommand") == "Run"; }, PatienceMs)) {
            return "It did not run.";
        }
        const QString output = app.textOf("commandOutput").section(command + '\n', -1);
        return app.clickTab("sandboxTabs", 0) ? output : QString();
    }

    static void drop(const WindowDriver &app, const QString &path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QWidget *viewport = app.find<FileTree>("fileTree")->viewport();
        const QPoint belowTheRows(10, viewport->height() - 5);
        QDragEnterEvent enter(belowTheRows, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped(belowTheRows, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(viewport, &enter);
        QApplication::sendEvent(viewport, &dropped);
    }

private slots:
    void workGoesIntoASandboxAndComesBackThroughReview()
    {
        WindowDriver app;
        app.scratch.write("src/a.py", "one\n");
        app.scratch.write(".env", "KEY=1\n");
        QVERIFY(app.start());
        QVERIFY(app.click("sandboxes") && app.click("createSandbox"));
        EVENTUALLY_CONTAINS(app.textOf("uploadList"), "src/a.py");
        VERIFY_CONTAINS(app.textOf("uploadList"), "Left out:\n  .env (secret)");
        QCOMPARE(app.namelessControls().join(", "), "");
        QVERIFY(confirmCreation(app));
        EVENTUALLY_CONTAINS(app.rowsOf("sandboxTable").value(0), "local | Running | None | Off | in 24 h");
        EVENTUALLY_EQUAL(app.rowsOf("fileTree"), QStringList{"src"});
        QCOMPARE(app.namelessControls().join(", "), "");

        QVERIFY(app.click("sandboxMore") && app.chooseFromMenu("sandboxMenu", "Start a thread in it"));
        EVENTUALLY_CONTAINS(app.textOf("place"), "Sandbox gh-");
        app.model.call({{"edit_file", {{"file_path", "src/a.py"}, {"old_string", "one"}, {"new_string", "two"}}},
                        {"execute", {{"command", "echo new > unwanted.txt"}}}});
        app.model.say("Edited.");
        app.send("Edit it");
        EVENTUALLY_CONTAINS(app.textOf("subtitle"), "in the sandbox gh-");
        QVERIFY(app.click("always") &&
                app.chooseFromMenu("ruleMenu", "In this thread: file changes and commands in a closed sandbox"));
        QVERIFY(app.finishesWith("Edited."));
        EVENTUALLY_EQUAL(app.textOf("placeAction"), "Review 2 changes");

        QVERIFY(app.clickInTranscript(transcript::Spot::Kind::File));
        EVENTUALLY_EQUAL(editorText(app), "two\n");
        QVERIFY(app.clickRow("fileTree", "src") && app.clickRow("fileTree", "a.py"));
        EVENTUALLY_EQUAL(editorText(app), "two\n");
        QCOMPARE(app.find<FileTree>("fileTree")->files().markOf("/workspace/src/a.py"), FileMark::Modified);

        QVERIFY(app.click("reviewChanges"));
        EVENTUALLY_EQUAL(app.rowsOf("actions"), QStringList({"src/a.py", "unwanted.txt"}));
        QVERIFY(app.click("approve"));
        QCOMPARE(app.scratch.read("src/a.py"), "one\n");
        QVERIFY(app.click("reject"));
        EVENTUALLY_EQUAL(app.textOf("sandboxBanner"), "Brought back 1 change.");
        QCOMPARE(app.scratch.read("src/a.py"), "two\n");
        QVERIFY(!app.scratch.exists("unwanted.txt"));

        QVERIFY(app.click("deleteThread") && app.click("promptConfirm"));
        EVENTUALLY(loadRecords().isEmpty());
    }

    void replacingAChangedFileOffersNoOtherEncoding()
    {
        WindowDriver app;
        app.scratch.write("a.txt", "one\n");
        QVERIFY(app.start());
        QVERIFY(app.click("sandboxes") && app.click("createSandbox") && confirmCreation(app));
        QVERIFY(app.clickRow("fileTree", "a.txt"));
        EVENTUALLY_EQUAL(editorText(app), "one\n");
        app.press(Qt::Key_Tab);
        app.type("no ");
        QCOMPARE(outputOf(app, "echo changed | tee a.txt"), "changed\n");
        QVERIFY(app.click("saveFile") && app.click("bannerRemedy"));
        EVENTUALLY_EQUAL(app.textOf("encoding"), "UTF-8");
        QVERIFY(!app.find("encoding")->isEnabled());
    }

    void theBrowserEditsRenamesDeletesAndTransfers()
    {
        WindowDriver app;
        app.scratch.write("a.txt", "one\r\n");
        app.scratch.write("blob", QByteArray(9, '\0'));
        app.scratch.write("../gift/g.txt", "gift\n");
        QVERIFY(app.start());
        QVERIFY(app.click("sandboxes") && app.click("createSandbox") && confirmCreation(app));

        QVERIFY(app.clickRow("fileTree", "a.txt"));
        EVENTUALLY_EQUAL(editorText(app), "one\n");
        app.press(Qt::Key_Tab);
        app.type("no ");
        QVERIFY(app.click("saveFile"));
        EVENTUALLY(!app.sees("saveFile"));
        QCOMPARE(outputOf(app, "od -An -c a.txt | tr -d ' '"), "noone\\r\\n\n");
        QCOMPARE(app.scratch.read("a.txt"), "one\r\n");

        QVERIFY(app.clickRow("fileTree", "blob"));
        EVENTUALLY_CONTAINS(app.textOf("fileNotice"), "binary");
        app.press(Qt::Key_F2);
        QVERIFY(app.fillIn("promptField", "renamed") && app.click("promptConfirm"));
        QVERIFY(app.clickRow("fileTree", "renamed"));
        app.press(Qt::Key_Delete);
        QVERIFY(app.click("promptConfirm"));
        EVENTUALLY_EQUAL(app.rowsOf("fileTree"), QStringList{"a.txt"});

        drop(app, QDir::cleanPath(app.scratch.path("../gift")));
        EVENTUALLY_EQUAL(app.textOf("sandboxBanner"), "Copied 1 file.");
        QVERIFY(app.fillIn("fileFilter", "G.T"));
        QVERIFY(app.clickRow("fileMatches", "gift/g.txt"));
        QVERIFY(app.click("sandboxMore") && app.chooseFromMenu("sandboxMenu", "Download…") &&
                app.choosePath(app.scratch.home()));
        EVENTUALLY_EQUAL(app.scratch.read(app.scratch.home() + "/g.txt"), "gift\n");

        QVERIFY(app.click("sandboxMore") && app.chooseFromMenu("sandboxMenu", "Delete…"));
        const QString id = loadRecords().first().id;
        QVERIFY(app.click("promptConfirm"));
        EVENTUALLY(app.sees("sandboxState"));
        VERIFY_CONTAINS(app.scratch.read(savedPatchFile(id)), "+no one");
    }

    void anIsolatedThreadWorksUnaskedAndARefusedHostIsAllowedWithAClick()
    {
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(app.click("profile-isolated"));
        app.send("Too early");
        EVENTUALLY_CONTAINS(app.textOf("threadBanner"), "only in a sandbox");
        EVENTUALLY_EQUAL(app.draft(), "Too early");

        QVERIFY(app.click("placeAction"));
        EVENTUALLY_CONTAINS(app.textOf("providerSummary"), "bubblewrap");
        app.find<QComboBox>("networkMode")->setCurrentText("Only these hosts");
        QVERIFY(app.fillIn("networkHosts", "allowed.invalid") && confirmCreation(app));
        EVENTUALLY_CONTAINS(app.textOf("place"), "Sandbox gh-");

        // The proxy refuses by the name alone, so nothing is looked up.
        app.model.call({{"execute",
                         {{"command", "printf 'GET http://refused.invalid/ HTTP/1.0\\r\\n\\r\\n' | socat -t 20 - "
                                      "TCP:${http_proxy#*//},shut-none"}}}});
        app.model.say("Refused.");
        QVERIFY(app.click("composerText"));
        app.press(Qt::Key_Return);
        QVERIFY(app.finishesWith("Refused."));
        QVERIFY(app.click("showFiles") && app.clickTab("sandboxTabs", 3));
        EVENTUALLY_CONTAINS(app.rowsOf("refusedHosts").value(0), "refused.invalid | 1");
        QVERIFY(app.click("showConversation") && app.clickInTranscript(transcript::Spot::Kind::AllowHost));
        EVENTUALLY_CONTAINS(app.textOf("threadBanner"), "refused.invalid is allowed");
        QCOMPARE(loadRecords().first().network.hosts, QStringList({"allowed.invalid", "refused.invalid"}));
    }

    void neitherAnUnopenedConflictNorAnUnsavedEditIsLost()
    {
        WindowDriver app;
        app.scratch.write("a", "1\n");
        QVERIFY(app.start());
        QVERIFY(app.click("sandboxes") && app.click("createSandbox") && confirmCreation(app));
        QCOMPARE(outputOf(app, "echo theirs > a; echo new > b; echo later > c"), "");
        app.scratch.write("a", "ours\n");
        QVERIFY(app.click("reviewChanges") && app.click("approve"));
        EVENTUALLY(app.find("finishReview")->isEnabled());
        app.press(Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
        EVENTUALLY_EQUAL(app.textOf("sandboxBanner"), "Brought back 1 change.");
        QCOMPARE(app.scratch.read("a") + app.scratch.read("b"), "ours\nnew\n");

        QVERIFY(app.clickRow("fileTree", "b"));
        EVENTUALLY_EQUAL(editorText(app), "new\n");
        app.find("fileEditor")->setFocus();
        app.type("typed ");
        const QString patch = savedPatchFile(loadRecords().first().id);
        QVERIFY(app.click("sandboxMore") && app.chooseFromMenu("sandboxMenu", "Delete…") && app.click("promptConfirm"));
        EVENTUALLY_EQUAL(app.scratch.read(patch + ".unsaved/1-b"), "typed new\n");
        VERIFY_CONTAINS(app.scratch.read(patch), "+theirs");
        VERIFY_CONTAINS(app.scratch.read(patch), "+later");
    }

    void aSetupScriptGetsASecretOnlyIfItIsTicked()
    {
        WindowDriver app;
        const ScopedVariable token("DEPLOY_TOKEN", "very-secret-value");
        app.scratch.write("../setup.sh", "echo got ${DEPLOY_TOKEN}\n");
        QVERIFY(app.start());
        QVERIFY(app.click("sandboxes") && app.click("createSandbox"));
        QVERIFY(app.fillIn("setupPath", app.scratch.path("../setup.sh")));
        EVENTUALLY_CONTAINS(app.textOf("setupScript"), "echo got ${DEPLOY_TOKEN}");
        QVERIFY(app.click("formConfirm"));
        EVENTUALLY_CONTAINS(app.textOf("formBanner"), "DEPLOY_TOKEN");
        QVERIFY(loadRecords().isEmpty());

        app.find<QAbstractButton>("sendDEPLOY_TOKEN")->click();
        QVERIFY(confirmCreation(app) && app.clickTab("sandboxTabs", 2));
        EVENTUALLY_CONTAINS(app.textOf("setupLog"), "got [masked key]");
    }

    void quittingAsksAboutASandboxWithoutAThread()
    {
        WindowDriver app;
        QVERIFY(app.start());
        QVERIFY(app.click("sandboxes") && app.click("createSandbox") && confirmCreation(app));
        EVENTUALLY_CONTAINS(app.rowsOf("sandboxTable").value(0), "Running");
        EVENTUALLY_EQUAL(app.rowsOf("fileTree"), QStringList{"Empty"});
        QVERIFY(!app.window().close());
        QVERIFY(app.click("keepSandboxes"));
        EVENTUALLY(app.window().isHidden());
        QCOMPARE(loadRecords().first().lifetime, SandboxRecord::Lifetime::Kept);
    }

    void aFailureOnQuittingIsShownWithThePatchesThatWereSaved()
    {
        WindowDriver app;
        app.scratch.write("a", "1\n");
        QVERIFY(app.start());
        QVERIFY(app.click("sandboxes") && app.click("createSandbox") && confirmCreation(app));
        QCOMPARE(outputOf(app, "echo new > b"), "");
        const SandboxRecord worked = loadRecords().first();
        const SandboxRecord orphan{.id = "orphan", .provider = "uninstalled"};
        VERIFY_OK(addRecord(orphan));

        askToSettle(app.window(), {worked, orphan}, [] {});
        QVERIFY(app.click("formConfirm"));
        EVENTUALLY_CONTAINS(app.textOf("formBanner"), "There is no sandbox provider");
        VERIFY_CONTAINS(app.textOf("formBanner"), savedPatchFile(worked.id));
    }

    void anotherProviderThanTheOneAskedForWaitsForCreate()
    {
        WindowDriver app;
        QVERIFY(app.start());
        auto *dialog = new NewSandboxDialog({.provider = "mistyped", .project = app.scratch.project()}, app.window());
        dialog->open();
        dialog->startWhenReady();
        EVENTUALLY_CONTAINS(app.textOf("formBanner"), "mistyped");

        app.find<QComboBox>("provider")->setCurrentText("local");
        EVENTUALLY_CONTAINS(app.textOf("providerSummary"), "bubblewrap");
        QVERIFY(app.find("formConfirm")->isEnabled());
        QVERIFY(loadRecords().isEmpty());
    }

    void aSandboxThatACrashLeftIsListedAndCanBeEnded()
    {
        WindowDriver app;
        const QString cloud = app.scratch.home() + "/cloud";
        const auto billed = [&cloud] { return QDir(cloud).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(); };
        app.scratch.configure("models.default = 'openai:scripted'\n" +
                              programProviderSettings("mock", "mock_provider.py", cloud));
        app.model.hold();
        QProcess program;
        program.setWorkingDirectory(app.scratch.project());
        program.setStandardInputFile(QProcess::nullDevice());
        program.start(QCoreApplication::applicationDirPath() + "/gatehouse", {"--sandbox", "mock", "-n", "Go"});
        EVENTUALLY_EQUAL(app.model.requestCount(), 1);
        program.kill();
        QVERIFY(program.waitForFinished(PatienceMs));

        QVERIFY(app.start() && app.click("sandboxes"));
        EVENTUALLY_CONTAINS(app.rowsOf("sandboxTable").value(0), "mock | Left running");
        VERIFY_CONTAINS(app.rowsOf("sandboxTable").value(0), "in 24 h");
        QCOMPARE(billed(), 1);
        QVERIFY(app.click("sandboxMore") && app.chooseFromMenu("sandboxMenu", "Delete…") && app.click("promptConfirm"));
        EVENTUALLY(!app.sees("sandboxTable"));
        QCOMPARE(billed(), 0);
        QVERIFY(loadRecords().isEmpty());
    }

    void aProviderProgramIsNamedAndItsSandboxAttachedTo()
    {
        WindowDriver app;
        const QString root = app.scratch.home() + "/folders";
        app.scratch.configure("models.default = 'openai:scripted'\nsandboxes.default = 'folder'\n" +
                              programProviderSettings("folder", "folder_provider.py", root));
        app.scratch.write(root + "/theirs/f", "1");
        QVERIFY(app.start());
        QVERIFY(app.click("sandboxes") && app.click("createSandbox"));
        EVENTUALLY_CONTAINS(app.textOf("providerSummary"), "runs on this computer, with your rights");
        QVERIFY(!app.find("snapshot")->isEnabled());
        QVERIFY(app.click("formCancel"));

        QVERIFY(app.click("attachById"));
        EVENTUALLY_EQUAL(app.textOf("provider"), "folder");
        QVERIFY(app.fillIn("sandboxId", "nobodys") && app.click("formConfirm"));
        EVENTUALLY_CONTAINS(app.textOf("formBanner"), "nobodys");
        QVERIFY(app.fillIn("sandboxId", "theirs") && app.click("formConfirm"));
        EVENTUALLY_EQUAL(app.rowsOf("fileTree"), QStringList{"f"});
    }
};

GATEHOUSE_TEST(WindowSandboxTest)

} // namespace gatehouse::test

#include "WindowSandboxTest.moc"
