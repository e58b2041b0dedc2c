#include "services/base/Translations.h"
#include "services/store/ThreadStore.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Patience.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"

#include <QDialogButtonBox>
#include <QProcess>
#include <QPushButton>

namespace gatehouse::test {

class WindowChineseTest : public QObject {
    Q_OBJECT

    static QString storedFailure()
    {
        const auto events = withStore([](const ThreadStore &store) {
            return store.list().and_then(
                [&](const QList<ThreadInfo> &all) { return store.eventsAfter(all.value(0).id); });
        });
        const TurnEnded *end = events && !events->isEmpty() ? events->last().as<TurnEnded>() : nullptr;
        return end != nullptr && end->error ? end->error->message : QString();
    }

private slots:
    void cleanup() { installTranslations(); }

    void theSettingOutranksTheLocale_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("words");
        QTest::newRow("by locale") << "zh_CN.UTF-8" << "system" << "拒绝访问";
        QTest::newRow("by setting") << "en_US.UTF-8" << "zh_cn" << "拒绝访问";
        QTest::newRow("English by setting") << "zh_CN.UTF-8" << "en" << "denied access";
    }

    /// A process settles on its language once, so this runs the real program and reads the error that it shows.
    void theSettingOutranksTheLocale()
    {
        QFETCH(const QString, locale);
        QFETCH(const QString, setting);
        QFETCH(const QString, words);
        WindowDriver app;
        app.scratch.configure("models.default = 'openai:scripted'\nui.language = '" + setting.toUtf8() + "'\n");
        app.model.fail(403, "No");
        const ScopedVariable language("LANG", locale);
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/gatehouse-desktop",
                      {app.scratch.project(), "-m", "Go"});
        EVENTUALLY_CONTAINS(storedFailure(), words);
        program.terminate();
        QVERIFY(program.waitForFinished(PatienceMs));
    }

    void aReviewAndQtsOwnDialogsSpeakChinese()
    {
        installTranslations("zh_cn");
        installQtTranslations();
        WindowDriver app;
        app.model.call({{"write_file", {{"file_path", "new.txt"}, {"content", "fresh\n"}}}});
        app.model.say("Added.");
        QVERIFY(app.start());
        QCOMPARE(app.textOf("threadTitle"), "新建会话");
        app.send("Add a file");
        EVENTUALLY_EQUAL(app.textOf("approve"), "批准");
        QCOMPARE(app.find("reviewDialog")->windowTitle(), "审查 1 项操作");
        QVERIFY(app.click("approve") && app.finishesWith("Added."));
        VERIFY_CONTAINS(app.transcript(), "你已批准");

        app.send("/export");
        EVENTUALLY(app.sees("saveDialog"));
        const auto *buttons = app.find("saveDialog")->findChild<QDialogButtonBox *>();
        VERIFY_CONTAINS(buttons->button(QDialogButtonBox::Save)->text(), "保存");
        VERIFY_CONTAINS(buttons->button(QDialogButtonBox::Cancel)->text(), "取消");
        QCOMPARE(QKeySequence(Qt::CTRL | Qt::Key_Enter).toString(QKeySequence::NativeText), "Ctrl+Enter");
    }
};

GATEHOUSE_TEST(WindowChineseTest)

} // namespace gatehouse::test

#include "WindowChineseTest.moc"
