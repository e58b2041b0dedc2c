#include "tests/gui/transcript/ViewFixture.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QAccessible>
#include <QClipboard>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSignalSpy>

namespace gatehouse::test {

class TranscriptContentTest : public QObject {
    Q_OBJECT

    static AssistantMessage calling(const QString &name, const QString &arguments)
    {
        return {.reply = {.calls = {{"c", name, arguments}}}};
    }

private slots:
    void markdownReadsAsText_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("shown");
        QTest::newRow("inline") << "**a** _b_ ~~c~~ `d` &amp; &#233;" << "a b c d & é";
        QTest::newRow("html") << "<b>x</b><img src=a.png>\n<!-- hidden -->"
                              << "<b>x</b><img src=a.png>\n<!-- hidden -->";
        QTest::newRow("lists") << "3. a\n   - b\n4. c\n- [x] d" << "3. a\n• b\n4. c\n☑ d";
        QTest::newRow("table") << "|a|b|\n|-|-|\n|1|2|" << "a\tb\n1\t2";
        const QString hollow =
            QString("a|").repeated(500) + '\n' + QString("---|").repeated(500) + QString("\n1|").repeated(50);
        QTest::newRow("table of empty cells") << hollow << hollow;
        QTest::newRow("quote") << "# T\n> q" << "T\n\nq";
        QTest::newRow("local image") << "![x](/etc/a.png)" << "Image: x (/etc/a.png)";
        QTest::newRow("open fence") << "a\n```\n# b" << "a\n\n# b";
        QTest::newRow("fence in a fence") << "````\n```\nx\n```\n````\ny" << "```\nx\n```\n\ny";
        QTest::newRow("fence on a marker") << "- ```\n  a\n  ```\n\n```\n*b*\n```" << "•\na\n\n*b*";
        QTest::newRow("CRLF") << "a\r\n\r\n```\r\nb\r\nc\r\n```\r\n" << "a\n\nb\nc";
        QTest::newRow("hidden in code") << "`a\u200Bb`" << "a<U+200B>b";
        QTest::newRow("far definition") << "[a][1]\n```\nx\n```\n[1]: https://example.org" << "a\n\nx\n\n";
        const QString words = QString("word ").repeated(2000) + "end";
        QTest::newRow("long line") << words << words;
        const QString faces = "a" + QString("😀").repeated(3000);
        QTest::newRow("long word") << faces << faces;
    }

    void markdownReadsAsText()
    {
        QFETCH(const QString, source);
        ViewFixture f;
        f.say(source);
        QTEST(f.view.plainText(), "shown");
    }

    void anyMarkupHasTheSameTextWithAndWithoutLayout()
    {
        const QStringList parts{"\n",  "\n\n", "- ", "1. ", "> ", "```", "`",    "|",         "|-|-|\n",
                                "*",   "**",   "[",  "](",  ")",  "!",   "<",    "&lt;",      "# ",
                                "   ", "a",    "é ", "~~",  "\t", "\\",  "[ ] ", "http://a.b"};
        ViewFixture f;
        QRandomGenerator random(1);
        for (int round = 0; round < 400; ++round) {
            QString source = "x ";
            for (int count = 0; count < 40; ++count)
                source += parts[random.bounded(static_cast<int>(parts.size()))];
            f.say(source);
        }
        for (int index = 0; index < f.view.blocks().count(); ++index)
            QCOMPARE(f.view.blocks().sheet(index).text(), f.view.blocks().text(index));
    }

    void aUsersTextIsNeverMarkup()
    {
        ViewFixture f;
        const QString typed = "**a** <b>c</b>\n  [d](https://example.org)";
        f.add(UserMessage{typed});
        QCOMPARE(f.view.plainText(), typed);
        QCOMPARE(f.spotsOf(0).size(), 1);
        QCOMPARE(f.spotsOf(0).first().kind, transcript::Spot::Kind::Rewind);
    }

    void onlyWebLinksOpenAndOnlyOnAClick()
    {
        ViewFixture f;
        f.say("[bank.example](https://bank.example@other.example/a) [run](file:///bin/sh) [js](javascript:x)");
        QCOMPARE(f.spotsOf(0).size(), 1);
        VERIFY_CONTAINS(f.view.plainText(), "run (file:///bin/sh)");
        f.move(f.pointOf(0, 0));
        QCOMPARE(f.view.status(), "https://other.example/a");
        f.drag(f.pointOf(0, 0), f.pointOf(0, 0) + QPoint(30, 0));
        QVERIFY(f.opened.isEmpty());
        f.click(f.pointOf(0, 0));
        QCOMPARE(f.opened.size(), 1);
        QCOMPARE(f.opened.first().host(), "other.example");
    }

    void theCopyButtonCopiesAllOfALongCodeBlock()
    {
        const QString code = QString("if a:\n\tb()\n\n").repeated(1000) + "end";
        ViewFixture f;
        f.say("1. Run:\n   ```python\n   " + QString(code).replace("\n", "\n   ") + "\n   ```\n2. Done");
        QVERIFY(f.view.blocks().count() > 4);
        QTest::keyClick(&f.view, Qt::Key_Home);
        f.click(f.pointOf(1, 0));
        QCOMPARE(QApplication::clipboard()->text(), code);
    }

    void reasoningIsFoldedUntilAskedFor()
    {
        ViewFixture f;
        f.stream(ReasoningDelta{"Let me see."});
        QCOMPARE(f.view.plainText(), "Thinking…");
        f.click(f.pointOf(0, 0));
        f.add(AssistantMessage{.reply = {.text = "Yes.", .reasoning = {"Let me see. So."}}});
        QCOMPARE(f.view.plainText(), "Reasoning\nLet me see. So.\nYes.");
    }

    void aCommandShowsItsOutputLiveAndBoundedAfterwards()
    {
        ViewFixture f;
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc misreads this as a raw string.
        f.add(calling("execute", "{\"command\":\"make \\u202Eall\\nls\"}"));
        f.add(ActionStarted{"c", "d"});
        f.stream(CommandOutput{"c", "compiling\r\n\x1b[2J"});
        VERIFY_CONTAINS(f.view.plainText(), "Running make <U+202E>all ↵ ls");
        VERIFY_CONTAINS(f.view.plainText(), "compiling\n<U+001B>[2J");

        const QString output = "first\n" + QString("noise\n").repeated(50'000) + "last\n";
        f.add(ToolFinished{"c", {.content = output}});
        QVERIFY(!f.view.plainText().contains("first"));
        f.click(f.pointOf(0, 0));
        VERIFY_CONTAINS(f.view.plainText(), "first");
        VERIFY_CONTAINS(f.view.plainText(), "49972 more line");
        QVERIFY(f.view.plainText().endsWith("last"));
        QCOMPARE(f.spotsOf(0).size(), 3);
        f.click(f.pointOf(0, 1));
        QCOMPARE(QApplication::clipboard()->text(), output);
    }

    void aFileLinkOpensTheRealFileAndNeverAProgram_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("executable");
        QTest::addColumn<bool>("opensItself");
        QTest::newRow("odd name") << R"(文档/my "café" 50%.txt)" << QByteArray("hello\n") << false << true;
        QTest::newRow("name like a URL") << "a%20b#c?.py" << QByteArray("x = 1\n") << false << true;
        QTest::newRow("executable") << "notes.txt" << QByteArray("hello\n") << true << false;
        QTest::newRow("launcher") << "a.desktop" << QByteArray("[Desktop Entry]\nExec=true\n") << false << false;
        QTest::newRow("disguised launcher") << "a.txt" << QByteArray("[Desktop Entry]\nExec=true\n") << false << false;
        QTest::newRow("web page") << "a.html" << QByteArray("hello\n") << false << false;
        QTest::newRow("script") << "a.sh" << QByteArray("true\n") << false << false;
        QTest::newRow("installer") << "a.flatpakref" << QByteArray("Name=a\n") << false << false;
    }

    void aFileLinkOpensTheRealFileAndNeverAProgram()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        QFETCH(const bool, executable);
        QFETCH(const bool, opensItself);
        const Scratch scratch;
        const QString path = scratch.path(name);
        scratch.write(name, content);
        if (executable)
            QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner));
        ViewFixture f(scratch.project());
        f.add(calling("read_file", "{}"));
        f.add(ToolFinished{"c", {.summary = {.path = path}}});
        QCOMPARE(f.view.plainText(), "Read " + name);
        const QSignalSpy requested(&f.view, &transcript::TranscriptView::fileRequested);
        f.click(f.pointOf(0, 1));
        QCOMPARE(requested.value(0).value(0).toString(), path);
        f.view.openWithDesktop(path);
        EVENTUALLY_EQUAL(f.opened.size(), 1);
        QCOMPARE(f.opened.first().toLocalFile(), opensItself ? path : QFileInfo(path).path());

        QVERIFY(QFile::remove(path));
        f.view.openWithDesktop(path);
        EVENTUALLY(f.view.status().contains("no longer there"));
        QCOMPARE(f.opened.size(), 1);
    }

    void theKeyboardReachesRowsAndButtons()
    {
        ViewFixture f;
        QSignalSpy diffs(&f.view, &transcript::TranscriptView::actionRequested);
        f.add(calling("edit_file", R"({"file_path":"a"})"));
        f.add(ActionDecided{"c", "digest", true});
        f.add(ToolFinished{"c", {}});
        f.say("```\nls\n```");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Return, Qt::Key_Up, Qt::Key_Space})
            QTest::keyClick(&f.view, key);
        QCOMPARE(QApplication::clipboard()->text(), "ls");
        QCOMPARE(diffs.size(), 1);
        QCOMPARE(diffs.first().first().toString(), "digest");
    }

    void aScreenReaderCanReadAndUnfoldEntries()
    {
        ViewFixture f;
        f.add(UserMessage{"Hello"});
        f.add(calling("ls", "{}"));
        f.add(ToolFinished{"c", {.content = "a.txt"}});
        QAccessibleInterface *list = QAccessible::queryAccessibleInterface(&f.view);
        QCOMPARE(list->role(), QAccessible::List);
        QCOMPARE(list->child(0)->text(QAccessible::Name), "Hello");
        QCOMPARE(list->child(0)->text(QAccessible::Description), "From you");

        QAccessibleInterface *row = list->child(1);
        f.addMessages(0, 2);
        QCOMPARE(list->indexOfChild(row), 3);
        QCOMPARE(list->childAt(row->rect().center().x(), row->rect().center().y()), row);
        row->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(row->state().expanded);
        QCOMPARE(row->text(QAccessible::Name), "Listed .\na.txt");
    }
};

GATEHOUSE_TEST(TranscriptContentTest)

} // namespace gatehouse::test

#include "TranscriptContentTest.moc"
