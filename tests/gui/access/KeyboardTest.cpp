#include "tests/gui/goal/GoalDriver.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QTabBar>

#include <algorithm>

namespace gatehouse::test {

class KeyboardTest : public QObject {
    Q_OBJECT

    static QString nameOf(const QWidget &widget)
    {
        return widget.objectName().isEmpty() ? QString(widget.metaObject()->className()) : widget.objectName();
    }

    /// With what is around it, since a field's frame may be its parent's.
    static QImage pictureOf(const QWidget &widget)
    {
        const QRect place(widget.mapTo(widget.window(), QPoint()), widget.size());
        return widget.window()->grab(place.adjusted(-16, -16, 16, 16) & widget.window()->rect()).toImage();
    }

    static bool showsItsFocus(QWidget &widget)
    {
        const QImage focused = pictureOf(widget);
        widget.clearFocus();
        const QImage plain = pictureOf(widget);
        widget.setFocus(Qt::TabFocusReason);
        return focused != plain;
    }

    static bool isControl(const QWidget &widget)
    {
        const auto kinds = {"QAbstractButton", "QLineEdit",      "QComboBox",     "QTabBar",
                            "QListView",       "QPlainTextEdit", "QsciScintilla", "QTreeView"};
        const auto *list = qobject_cast<const QAbstractItemView *>(&widget);
        return widget.isVisible() && widget.isEnabled() && (list == nullptr || list->model()->rowCount() > 0) &&
               std::ranges::any_of(kinds, [&widget](const char *kind) { return widget.inherits(kind); });
    }

    /// The arrow keys move within a group of choices, and a control answers for its own parts.
    static bool isServedBy(const QWidget &control, const QWidget &stop)
    {
        const auto *choice = qobject_cast<const QAbstractButton *>(&control);
        const bool isInGroup = choice != nullptr && (choice->autoExclusive() || choice->group() != nullptr);
        return &stop == &control || control.isAncestorOf(&stop) || control.focusProxy() == &stop ||
               (isInGroup && control.parent() == stop.parent());
    }

    /// Presses Tab until the focus has been all the way round, and says what a keyboard user would run into.
    static QString goRound(const WindowDriver &app, const QStringList &withKeysOfTheirOwn = {})
    {
        QWidget *top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &app.window();
        QStringList faults;
        QList<const QWidget *> stops;
        // Showing a page posts the layout of its widgets.
        QCoreApplication::processEvents();
        for (app.press(Qt::Key_Tab); !stops.contains(top->focusWidget()); app.press(Qt::Key_Tab)) {
            QWidget *stop = top->focusWidget();
            if (stop == nullptr)
                return "The focus is lost.";
            stops.append(stop);
            if (!showsItsFocus(*stop))
                faults.append(nameOf(*stop) + " hides its focus");
        }
        if (top->focusWidget() != stops.first())
            faults.append(nameOf(*top->focusWidget()) + " traps the focus");
        for (const QWidget *control : top->findChildren<QWidget *>()) {
            if (control->window() == top && isControl(*control) && !withKeysOfTheirOwn.contains(nameOf(*control)) &&
                std::ranges::none_of(stops, [control](const QWidget *stop) { return isServedBy(*control, *stop); })) {
                faults.append(nameOf(*control) + " is out of reach");
            }
        }
        return faults.join(", ");
    }

    /// Those that last, since a page may still be filling.
    static QString faults(const WindowDriver &app, const QStringList &withKeysOfTheirOwn = {})
    {
        QString found;
        const auto isClean = [&] {
            found = goRound(app, withKeysOfTheirOwn);
            return found.isEmpty();
        };
        return QTest::qWaitFor(isClean, PatienceMs) ? QString() : found;
    }

    static void proposeEdit(WindowDriver &app)
    {
        app.scratch.write("a.txt", "one\n");
        app.model.call({{"edit_file", {{"file_path", "a.txt"}, {"old_string", "one"}, {"new_string", "two"}}}});
        app.model.say("Edited.");
    }

private slots:
    void initTestCase() { QApplication::setCursorFlashTime(0); }

    void faultsAreFound()
    {
        WindowDriver app;
        QVERIFY(app.start());
        EVENTUALLY(app.sees("greeting"));
        app.find("settings")->setFocusPolicy(Qt::NoFocus);
        app.find("greeting")->setFocusPolicy(Qt::TabFocus);
        QCOMPARE(goRound(app), "greeting hides its focus, settings is out of reach");
    }

    void pages_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("landmark");
        QTest::newRow("new thread") << "/new" << "greeting";
        QTest::newRow("files") << "/files" << "fileTree";
        QTest::newRow("settings") << "/settings" << "models.default";
        QTest::newRow("models") << "/setup" << "setupModel";
        QTest::newRow("sandboxes") << "/sandboxes" << "createSandbox";
        QTest::newRow("rules") << "/rules" << "addRule";
        QTest::newRow("decisions") << "/decisions" << "exportDecisions";
        QTest::newRow("help") << "/help" << "helpDialog";
    }

    void pages()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, landmark);
        WindowDriver app;
        app.scratch.write("a.txt", "one\n");
        QVERIFY(app.start());
        app.send(command);
        EVENTUALLY(app.sees(landmark));
        QCOMPARE(faults(app), "");
    }

    void aReviewAndWhatItLeaves()
    {
        WindowDriver app;
        proposeEdit(app);
        QVERIFY(app.start());
        app.send("Edit it");
        EVENTUALLY(app.sees("approve") && app.find("approve")->isEnabled());
        QCOMPARE(faults(app, {"approve", "always"}), "");
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(app.finishesWith("Edited."));
        QCOMPARE(faults(app), "");
        app.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        EVENTUALLY(app.sees("after"));
        QCOMPARE(faults(app), "");
        QVERIFY(app.startOnChooser());
        EVENTUALLY_EQUAL(app.rowsOf("recentProjects"), QStringList{"project"});
        QCOMPARE(faults(app), "");
    }

    void aGoal()
    {
        GoalDriver app;
        QVERIFY(app.startWithDraft({{"It is documented"}, {"A exists", "cat a.txt"}}));
        QCOMPARE(faults(app), "");
    }

    void aSandboxAndItsDialogs()
    {
        WindowDriver app;
        app.scratch.write("a.txt", "one\n");
        QVERIFY(app.start() && app.click("sandboxes") && app.click("showProviders"));
        QVERIFY(app.clickRow("providerList", "runloop"));
        QCOMPARE(faults(app), "");
        app.press(Qt::Key_Escape);
        QVERIFY(app.click("createSandbox"));
        EVENTUALLY_CONTAINS(app.textOf("uploadList"), "a.txt");
        QCOMPARE(faults(app), "");
        QVERIFY(app.click("formConfirm"));
        EVENTUALLY_EQUAL(app.rowsOf("fileTree"), QStringList{"a.txt"});
        for (int tab = 0; tab < app.find<QTabBar>("sandboxTabs")->count(); ++tab) {
            QVERIFY(app.clickTab("sandboxTabs", tab));
            QCOMPARE(faults(app), "");
        }
    }
};

GATEHOUSE_TEST(KeyboardTest)

} // namespace gatehouse::test

#include "KeyboardTest.moc"
