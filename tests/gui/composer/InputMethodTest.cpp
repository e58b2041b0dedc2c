#include "tests/gui/goal/GoalDriver.h"
#include "tests/support/TestRegistry.h"
#include "ui/review/DiffPane.h"

#include <QApplication>
#include <QInputMethodQueryEvent>

namespace gatehouse::test {

/// With the events of an input method that passes Enter and Esc on while it composes.
class InputMethodTest : public QObject {
    Q_OBJECT

    /// What the platform asks before it gives keys to the input method.
    static bool wantsInputMethod(QWidget *widget)
    {
        QInputMethodQueryEvent query(Qt::ImEnabled);
        QApplication::sendEvent(widget, &query);
        return query.value(Qt::ImEnabled).toBool();
    }

    /// Abandons one word with Esc and finishes another with Enter, in the field of that name, which keeps the focus.
    [[nodiscard]] static bool composesIn(const WindowDriver &app, const QString &name, Qt::KeyboardModifiers held = {})
    {
        if (!QTest::qWaitFor([&] { return app.sees(name); }, PatienceMs) || !wantsInputMethod(app.find(name)))
            return false;
        app.compose("cuo le");
        app.press(Qt::Key_Escape);
        app.compose("ni hao");
        app.press(Qt::Key_Return, held);
        app.compose({}, "你好");
        return app.sees(name) && app.find(name)->window()->focusWidget() == app.find(name);
    }

    [[nodiscard]] static bool mayApprove(const WindowDriver &app)
    {
        return QTest::qWaitFor([&app] { return app.sees("approve") && app.find("approve")->isEnabled(); }, PatienceMs);
    }

private slots:
    void aReviewTakesChineseInItsFieldsAndLettersEverywhereElse()
    {
        WindowDriver app;
        app.scratch.write("a.txt", "old\n");
        app.model.call({{"write_file", {{"file_path", "a.txt"}, {"content", "new\n"}}}});
        app.model.say("Written.");
        QVERIFY(app.start());
        app.send("Go");
        QVERIFY(mayApprove(app));
        QStringList withInputMethod;
        for (QWidget *widget : app.find("reviewDialog")->findChildren<QWidget *>()) {
            if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus && wantsInputMethod(widget))
                withInputMethod.append(widget->objectName());
        }
        QCOMPARE(withInputMethod, QStringList{"note"});

        app.press(Qt::Key_E);
        QVERIFY(composesIn(app, "proposalEditor"));
        auto *editor = app.find<QsciScintilla>("proposalEditor");
        editor->selectAll();
        app.compose({});
        QCOMPARE(editor->text(), "你好new\n");
        app.press(Qt::Key_Escape);
        EVENTUALLY_CONTAINS(app.find<DiffPane>("after")->text(), "你好new");
        QVERIFY(mayApprove(app) && !wantsInputMethod(app.find("reviewDialog")->focusWidget()));

        QVERIFY(app.click("note") && composesIn(app, "note", Qt::ControlModifier));
        QCOMPARE(app.textOf("note"), "你好");
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(app.finishesWith("Written."));
        QCOMPARE(QString::fromUtf8(app.scratch.read("a.txt")), "你好new\n");
    }

    void searchingAndRenamingWaitForTheWord()
    {
        WindowDriver app;
        app.model.say("你好");
        QVERIFY(app.start());
        app.send("Greet me");
        QVERIFY(app.finishesWith("你好"));
        const QList<std::pair<QKeyCombination, QString>> fields{
            {Qt::CTRL | Qt::Key_K, "pickerField"}, {Qt::CTRL | Qt::Key_F, "findText"}, {Qt::Key_F2, "promptField"}};
        for (const auto &[keys, name] : fields) {
            app.press(keys.key(), keys.keyboardModifiers());
            QVERIFY2(composesIn(app, name), qPrintable(name));
            QCOMPARE(app.textOf(name), "你好");
            app.press(Qt::Key_Escape);
            EVENTUALLY(!app.sees(name));
        }
    }

    void aCriterionWaitsForTheWord()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft({{"One", "true"}}));
        app.pressOn(0, Qt::Key_Return);
        app.press(Qt::Key_A, Qt::ControlModifier);
        QVERIFY(composesIn(app, app.focusName()));
        app.press(Qt::Key_Return);
        QCOMPARE(app.criteria(), {"你好"});
    }
};

GATEHOUSE_TEST(InputMethodTest)

} // namespace gatehouse::test

#include "InputMethodTest.moc"
