#include "models/goal/RubricText.h"

#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>

namespace gatehouse::test {

class RubricTextTest : public QObject {
    Q_OBJECT

    /// Criteria on one line, as in "One | Two $ make @ a @ b ~ 60".
    static QString outline(const QString &text)
    {
        const Result<Criteria> criteria = parseRubric(text, "r.md");
        if (!criteria)
            return criteria.error().message;
        QStringList items;
        for (const Criterion &criterion : *criteria) {
            QString item = criterion.text + (criterion.check.isEmpty() ? "" : " $ " + criterion.check);
            for (const QString &pattern : criterion.protect)
                item += " @ " + pattern;
            if (criterion.timeoutSeconds != Criterion::DefaultTimeoutSeconds)
                item += " ~ " + QString::number(criterion.timeoutSeconds);
            items.append(item);
        }
        return items.join(" | ");
    }

private slots:
    void takesAnyBullet()
    {
        for (const QString bullet :
             {"",     "- ",    "-",      "* ",     "+ ",   "• ",      "·",    "－",     "＊ ",      "– ",   "1. ",
              "1.",   "12) ",  "(1) ",   "1、",    "１．", "（2）",   "一、", "（三）", "第一条：", "① ",   "a) ",
              "iv. ", "1.2. ", "- [ ] ", "* [x] ", "[ ] ", "1. [X] ", "☐ ",   "✅ ",    "  - ",     "\t-\t"}) {
            QCOMPARE(outline(bullet + "One\n" + bullet + "Two\n"), "One | Two");
        }
    }

    void readsWhatPeopleWrite_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *text, const char *expected) {
            QTest::newRow(name) << text << expected;
        };
        row("keys", "- A\n- B\n  check: pytest -q\n  protect: tests/**\n  timeout: 600\n",
            "A | B $ pytest -q @ tests/** ~ 600");
        row("keys dressed up", "A\n - CHECK： `make`\n\n * **Protect:** `a b`, c\nTimeout : 2 min",
            "A $ make @ a b @ c ~ 120");
        row("patterns", "- A\n  protect: a *.{c,h}，b\n  protect:\n    - d\n    - *.e\n- B",
            "A @ a @ *.{c,h} @ b @ d @ *.e | B");
        row("headings", "# T\n\nPart\n----\n- A\n\n---\n##More\nAcceptance criteria:\n**Docs**\n- B\n", "A | B");
        row("a title", "Release 2 checklist\n\n1. A\n2. B", "A | B");
        row("a sentence is no title", "Tests pass.\n- B", "Tests pass. | B");
        row("plain lines have no title", "A\n\nB\nC", "A | B | C");
        row("a key makes a criterion", "Tests pass:\n  check: make\n- B", "Tests pass: $ make | B");
        row("wrapped", "1. A long\n   line, so\n\tcheck that too\n   check: x", "A long line, so check that too $ x");
        row("wrapped Chinese", "- 文档列出\n  所有格式", "文档列出所有格式");
        row("no-break spaces", "-\u00A0A\u00A0B\n\u00A0check: make\u00A0it", "A B $ make it");
        row("a lead-in", "- Docs list:\n  - a\n  - b\n    check: x\n- C", "Docs list: a | Docs list: b $ x | C");
        row("colons", "- Docs: mention X\n- Project: builds\n- Checklist: done\n- A health-check: is there",
            "Docs: mention X | Project: builds | Checklist: done | A health-check: is there");
        row("no bullets", "3.5 s at most\n-v prints it\n#12 is fixed\n[x](y) works",
            "3.5 s at most | -v prints it | #12 is fixed | [x](y) works");
        row("backticks of the shell", "- A\n  check: `a` = `b`", "A $ `a` = `b`");
        row("a continued command", "- A\n  check: a &&\n    b \\\n    -q", "A $ a &&\nb \\\n-q");
        row("an indented block", "- A\n  check: |\n    if a; then\n      b\n    fi\n  timeout: 5",
            "A $ if a; then\n  b\nfi ~ 5");
        row("a fenced block", "- A\n  check: ```sh\n  # c\n  - d\n  ```\n- B", "A $ # c\n- d | B");
    }

    void readsWhatPeopleWrite()
    {
        QFETCH(const QString, text);
        QTEST(outline(text), "expected");
    }

    void aSlipIsAnErrorThatNamesItsLine()
    {
        for (const QString slip : {"  chek: make",      "- Chekc： make",
                                   "checks: make",      "  protct: a",
                                   "  project: a",      "  protected: a",
                                   "  time-out: 5",     "  command: make",
                                   "  检查：make",      "  check = make",
                                   "  check pytest -q", "  timeout 5",
                                   "- B (check: make)", "  check:",
                                   "  check: ``",       "  check: ```",
                                   "  protect:",        "  timeout: soon",
                                   "  timeout: 0",      "  timeout: -1",
                                   "  timeout: 1.5",    "  timeout: 99999999999",
                                   "- B. check: make",  "- 通过。check：make"}) {
            VERIFY_CONTAINS(outline("# T\n- A\n" + slip + "\n- C\n"), "r.md, line 3: ");
        }
        for (const char *text : {"\n\ncheck: a", "- A\n## B\ncheck: a", "- A\n check: a\n check: b",
                                 "- A\n timeout: 1\n timeout: 2", "- A\n check: pytest\n   -q"}) {
            VERIFY_CONTAINS(outline(text), "r.md, line 3: ");
        }
        VERIFY_CONTAINS(outline("# Title\nCriteria:\n- \n"), "r.md has no criteria");
    }

    void writesPlainly()
    {
        const QString text = "- A\n- B\n  check: pytest -q\n  protect: tests/**\n  protect: `a b`\n  timeout: 600\n"
                             "- C\n  check:\n    ```\n    a\n      b\n    ```\n";
        QCOMPARE(formatRubric(*parseRubric(text, {})), text);
    }

    void whatIsWrittenReadsBack()
    {
        const QStringList pieces{
            "a",   "Word", " ",      "\n",       "\r",    "\t",         "- ", "1. ", "[ ] ", "# ", ":",    "：",
            "`",   "```",  "\"",     "$",        "\\",    "|",          "&&", ",",   "{",    "}",  "中文", "😀",
            "---", "**",   "check:", "protect:", "chek:", "timeout: 1", "\1", "'",   "　",   "(",  "<!--", "\u00A0"};
        QRandomGenerator random(20); // NOLINT(cert-msc51-cpp): a failure must repeat.
        const auto awkward = [&] {
            QString text;
            for (int count = random.bounded(1, 6); count > 0 || text.trimmed().isEmpty(); --count)
                text += pieces[random.bounded(pieces.size())];
            return text;
        };
        for (int round = 0; round < 1500; ++round) {
            Criteria criteria(random.bounded(1, 4));
            for (Criterion &criterion : criteria) {
                criterion = {.text = awkward(), .check = random.bounded(2) == 0 ? awkward() : QString()};
                while (random.bounded(3) == 0)
                    criterion.protect.append(awkward());
                criterion.timeoutSeconds += random.bounded(2);
            }
            const QString text = formatRubric(criteria);
            QVERIFY2(parseRubric(text, {}) == criteria, qPrintable(text));
        }
    }

    void warnsOfWhatNobodyCouldObserve()
    {
        for (const char *text : {"Good quality", "The code is clean and maintainable", "It works properly",
                                 "Follows best practices.", "代码质量高", "界面美观", "用户体验良好"}) {
            QVERIFY2(isUnobservable({.text = text}), text);
            QVERIFY(!isUnobservable({.text = text, .check = "make"}));
        }
        for (const char *text : {"All tests pass", "The README lists the supported formats", "Goods are sorted by name",
                                 "Start-up is fast: under 200 ms", "所有测试通过", "响应足够快，低于 200 毫秒", ""}) {
            QVERIFY2(!isUnobservable({.text = text}), text);
        }
    }
};

GATEHOUSE_TEST(RubricTextTest)

} // namespace gatehouse::test

#include "RubricTextTest.moc"
