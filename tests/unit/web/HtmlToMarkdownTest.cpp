#include "services/web/HtmlToMarkdown.h"

#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

namespace gatehouse::test {

class HtmlToMarkdownTest : public QObject {
    Q_OBJECT

    static Result<QString> markdown(const QString &html)
    {
        return htmlToMarkdown(html, QUrl("https://site.test/docs/page"), QDeadlineTimer::Forever, {});
    }

private slots:
    void converts_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("expected");
        QTest::newRow("prose") << "<title>T</title><h2>A  <i>b</i></h2><p>c &amp;\n <b> d </b>e<br>f<p>g"
                               << "Title: T\n\n## A *b*\n\nc & **d** e\nf\n\ng";
        QTest::newRow("unseen")
            << "<style>a{}</style><script>x()</script><!-- c --><p hidden>h</p><template>t</template>seen" << "seen";
        QTest::newRow("links")
            << "<a href='../x y'>a</a> <a href='javascript:x()'>b</a> <a href=/e></a><img src=i.png alt=c>"
            << "[a](https://site.test/x%20y) b ![c](https://site.test/docs/i.png)";
        QTest::newRow("lists") << "<ol start=9><li><p>a</p><ul><li>b<li>c</ul><li>d</ol>after"
                               << "9. a\n   - b\n   - c\n10. d\n\nafter";
        QTest::newRow("code")
            << "<code>a`b</code><pre><code class=language-py>if a &lt; b:\n\n    <b>go</b>()\n```\n</code></pre>"
            << "``a`b``\n\n````py\nif a < b:\n\n    go()\n```\n````";
        QTest::newRow("quote") << "<blockquote><p>a<p>b</blockquote>c" << "> a\n>\n> b\n\nc";
        QTest::newRow("table") << "<table><tr><th>a<th>b<tr><td><p>1|2<td></table>"
                               << "| a | b |\n| --- | --- |\n| 1\\|2 | |";
        QTest::newRow("main") << "<nav>menu</nav><main>text</main><footer>foot</footer>" << "text";
        QTest::newRow("hidden main") << "<main hidden>old</main><main>now</main>" << "now";
        QTest::newRow("template in capitals") << "<TEMPLATE>t</TEMPLATE>seen" << "seen";
        QTest::newRow("tags that close themselves")
            << "<script src='a.js' /><p>a<svg><title/><style/><path d='M0'/></svg><p>b" << "a\n\nb";
        QTest::newRow("block inside code") << "<code><pre>if a:\n    b</pre></code>" << "```\nif a:\n    b\n```";
        QTest::newRow("spans") << "<table><tr><th>a<th>b<th>c<tr><td rowspan=2>1<td>2<td>3<tr><td>4<td>5"
                                  "<tr><td colspan=2>6<td hidden>h<td>7</table>"
                               << "| a | b | c |\n| --- | --- | --- |\n| 1 | 2 | 3 |\n| | 4 | 5 |\n| 6 | | 7 |";
        QTest::newRow("empty") << "" << "";
    }

    void converts()
    {
        QFETCH(const QString, html);
        QTEST(markdown(html).value_or("failed"), "expected");
    }

    void deepNestingKeepsItsText()
    {
        for (const char *tag : {"<span>", "<blockquote>", "<ul><li>", "<ul>", "<table><td>", "<b>"})
            VERIFY_CONTAINS(markdown(QString(tag).repeated(3000) + "core").value_or("failed"), "core");
    }

    void markupThatCostsTooMuchIsGivenUp()
    {
        // Each paragraph makes the parser copy every formatting element that is still open.
        QString html = "<p>";
        for (int index = 0; index < 2000; ++index)
            html += QString("<b id=%1>").arg(index);
        QCOMPARE(markdown(html + QString("<p>x").repeated(2000)).error().kind, Error::TooLarge);
        QCOMPARE(htmlToMarkdown("<p>late", {}, QDeadlineTimer(0), {}).error().kind, Error::TooLarge);
    }

    void marginsAndSpansCannotBlowAPageUp()
    {
        const QString indented = QString("<ol start=2000000000><li>").repeated(8) + "<pre>" + QString(100'000, '\n');
        const QString wide = "<table><tr>" + QString("<td colspan=2000000000>").repeated(45'000);
        for (const QString &html : {indented, wide}) {
            const QString text = markdown(html).value_or("failed");
            QVERIFY(text.endsWith("left out.]") && text.size() < 4'001'000);
        }
    }

    void tagSoupNeverEndsTheProgram()
    {
        // Given to gumbo as it is, this fails an assertion.
        VERIFY_OK(markdown("<table><svg><desc><![CDATA[x]]>y"));
        const QStringList tags =
            QString("table tr td caption select option svg math mi desc template frameset form a b "
                    "p li ul pre h1 title /table /a /b /p /svg /template ![CDATA[x]]")
                .split(' ');
        QRandomGenerator random(6);
        for (int page = 0; page < 3000; ++page) {
            QString html;
            for (int part = 0; part < 20; ++part)
                html += '<' + tags.at(random.bounded(tags.size())) + (random.bounded(3) == 0 ? ">x" : ">");
            QVERIFY2(markdown(html), qPrintable(html));
        }
    }
};

GATEHOUSE_TEST(HtmlToMarkdownTest)

} // namespace gatehouse::test

#include "HtmlToMarkdownTest.moc"
