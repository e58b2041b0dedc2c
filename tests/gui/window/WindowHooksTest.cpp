#include "services/extensions/ProjectTrust.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Hooks.h"
#include "tests/support/TestRegistry.h"

namespace gatehouse::test {

class WindowHooksTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectsHooksAreReviewedTrustedAndRevoked()
    {
        WindowDriver d;
        d.scratch.write("guard.sh", "echo not this one >&2; exit 2");
        d.scratch.write(".gatehouse/hooks.json",
                        hooksJson({{"PreToolUse", "LS", "sh guard.sh"}, {"SessionStart", "", "echo mind the tabs"}}));
        const auto trust = [&d] { return trustIn(trustablesOf(d.scratch.project()).first()); };
        QVERIFY(d.start());
        EVENTUALLY_CONTAINS(d.textOf("trustBanner"), "brings hooks");
        QVERIFY(d.click("bannerRemedy"));
        EVENTUALLY_CONTAINS(d.textOf("trustContent"), "not this one");
        QCOMPARE(d.namelessControls(), QStringList());
        EVENTUALLY(d.find("formConfirm")->hasFocus());
        d.press(Qt::Key_Return);
        EVENTUALLY(!d.sees("trustDialog") && !d.sees("trustBanner"));
        QVERIFY(trust() == Trust::Declined);

        d.window().runCommand(CommandId::Hooks);
        QVERIFY(d.click("reviewHooks") && d.click("trustAccept"));
        EVENTUALLY(d.textOf("hookFileStanding") == "Trusted" && !d.sees("trustDialog"));
        d.window().showThreads();
        d.model.call({{"ls"}});
        d.model.say("All done.");
        d.window().send({"go"});
        QVERIFY(d.finishesWith("All done."));
        VERIFY_CONTAINS(d.transcript(), "refused by a hook");
        VERIFY_CONTAINS(d.transcript(), "A SessionStart hook says: mind the tabs");

        d.window().runCommand(CommandId::Hooks);
        EVENTUALLY_CONTAINS(d.rowsOf("hookRuns").value(0), "Objected | not this one");
        QVERIFY(d.click("revokeHooks"));
        EVENTUALLY_EQUAL(d.textOf("hookFileStanding"), "Not trusted");
    }

    void aRemovedGuardBringsTheBannerBack()
    {
        WindowDriver d;
        d.scratch.write(".gatehouse/hooks.json", hooksJson({{"PreToolUse", "Bash", "exit 2"}}));
        QVERIFY(setTrusted(trustablesOf(d.scratch.project()).first(), true));
        QVERIFY(QFile::remove(d.scratch.path(".gatehouse/hooks.json")));
        QVERIFY(d.start());
        EVENTUALLY_CONTAINS(d.textOf("trustBanner"), "has changed");
        QVERIFY(d.click("bannerRemedy"));
        EVENTUALLY_CONTAINS(d.textOf("trustContent"), "has been removed");
        VERIFY_CONTAINS(d.textOf("trustCaution"), "none of its hooks guard");
        QVERIFY(d.click("trustAccept"));
        EVENTUALLY(!d.sees("trustDialog") && !d.sees("trustBanner"));
    }
};

GATEHOUSE_TEST(WindowHooksTest)

} // namespace gatehouse::test

#include "WindowHooksTest.moc"
