#include "services/diff/TextDiff.h"

#include "services/diff/Enclosing.h"
#include "services/diff/LineDiff.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>
#include <array>

namespace gatehouse::test {

class TextDiffTest : public QObject {
    Q_OBJECT

    static TextDiff diffOf(const QString &before, const QString &after)
    {
        return diffTexts(before, after).value_or(TextDiff());
    }

    static QString numbered(int first, int last, const QString &stem = "line")
    {
        QString text;
        for (int line = first; line <= last; ++line)
            text += stem + u' ' + QString::number(line) + u'\n';
        return text;
    }

    static QString wholeLine(const TextLines &lines, int line)
    {
        static const std::array<QString, 4> endings{"", "\n", "\r\n", "\r"};
        return line == DiffRow::NoLine
                   ? QString()
                   : lines.line(line).toString() + endings.at(static_cast<size_t>(lines.ending(line)));
    }

    static QString withoutMarks(QStringView line, const QList<WordMark> &marks)
    {
        QString rest = line.toString();
        for (const WordMark &mark : marks)
            rest.replace(mark.start, mark.length, QString(mark.length, u' '));
        return rest.remove(u' ').remove(u'\t').remove(u'\r');
    }

    static QStringList marked(QStringView line, const QList<WordMark> &marks)
    {
        QStringList words;
        for (const WordMark &mark : marks)
            words.append(line.sliced(mark.start, mark.length).toString());
        return words;
    }

    static QString randomLine(QRandomGenerator &random)
    {
        static const QStringList pieces{"a",  "bb", " ",  "\t", "(",  "x_1",
                                        "中", "文", "😀", "é",  "\r", QString(QChar(0))};
        QString line;
        for (int count = random.bounded(7); count > 0; --count)
            line += pieces[random.bounded(pieces.size())];
        return line + (random.bounded(6) == 0 ? "\r\n" : "\n");
    }

    static std::pair<QString, QString> randomTexts(quint32 seed)
    {
        QRandomGenerator random(seed);
        QString before;
        QString after;
        const int rarity = 4 + random.bounded(40);
        for (int count = random.bounded(60); count > 0; --count) {
            const QString line = randomLine(random);
            const int fate = random.bounded(rarity);
            before += fate == 0 ? QString() : line;
            after += fate == 2 ? "bb " : "";
            after += fate == 1 ? QString() : line;
        }
        return {before.left(before.size() - random.bounded(2)), after.left(after.size() - random.bounded(2))};
    }

    static FileChange textChange(const QByteArray &before, const QByteArray &after,
                                 const QByteArray &encoding = "UTF-8")
    {
        return {.before = {.type = FileState::Type::File, .bytes = before},
                .after = {.type = FileState::Type::File, .bytes = after},
                .encoding = encoding};
    }

private slots:
    void rowsRebuildBothSidesAndMarkEveryDifference()
    {
        for (quint32 seed = 0; seed < 1000; ++seed) {
            const QByteArray which = "seed " + QByteArray::number(seed);
            const auto [before, after] = randomTexts(seed);
            const TextDiff diff = diffOf(before, after);
            QString oldText;
            QString newText;
            for (const DiffRow &row : diff.rows) {
                oldText += wholeLine(diff.before, row.oldLine);
                newText += wholeLine(diff.after, row.newLine);
                QVERIFY2(row.changed || wholeLine(diff.before, row.oldLine) == wholeLine(diff.after, row.newLine),
                         which);
                if (row.marks.removed.isEmpty() && row.marks.added.isEmpty())
                    continue;
                QVERIFY2(withoutMarks(diff.before.line(row.oldLine), row.marks.removed) ==
                             withoutMarks(diff.after.line(row.newLine), row.marks.added),
                         which);
            }
            QVERIFY2(oldText == before && newText == after, which);
        }
    }

    void sectionsCoverEveryRowAndNoFoldHidesAChangeOrItsContext()
    {
        int folds = 0;
        for (quint32 seed = 0; seed < 1000; ++seed) {
            const auto [before, after] = randomTexts(seed);
            const TextDiff diff = diffOf(before, after);
            int next = 0;
            for (const DiffSection &section : diff.sections) {
                QCOMPARE(section.firstRow, next);
                next += section.rowCount;
                folds += section.isFold ? 1 : 0;
                for (int row = section.firstRow - 3; section.isFold && row < next + 3; ++row)
                    QVERIFY2(!diff.rows.value(row).changed, qPrintable("seed " + QString::number(seed)));
            }
            QCOMPARE(next, diff.rows.size());
        }
        QVERIFY(folds > 500);
    }

    void foldsLeaveThreeLinesOfContext()
    {
        const TextDiff diff = diffOf(numbered(1, 40), numbered(1, 19) + "changed\n" + numbered(21, 40));
        QList<int> sizes;
        for (const DiffSection &section : diff.sections)
            sizes.append(section.isFold ? -section.rowCount : section.rowCount);
        QCOMPARE(sizes, QList<int>({-16, 7, -17}));
    }

    void aChangedLineStandsBesideItsNewVersion()
    {
        const TextDiff diff = diffOf("return float(text)\n", "import decimal\nx = 1\nreturn Decimal(text)\nprint()\n");
        QCOMPARE(diff.rows.size(), 4);
        QCOMPARE(diff.rows[2].oldLine, 0);
        QCOMPARE(marked(diff.before.line(0), diff.rows[2].marks.removed), QStringList{"float"});
        QCOMPARE(marked(diff.after.line(2), diff.rows[2].marks.added), QStringList{"Decimal"});
    }

    void chineseIsMarkedByTheCharacter()
    {
        const QString after = "这是中文的说明";
        QCOMPARE(marked(after, markWords(u"这是英文的说明", after).added), QStringList{"中"});
    }

    void aChangeOfEndingAloneIsAChange()
    {
        for (const QString after : {"a\r\n", "a\r", "a"})
            QVERIFY(diffOf("a\n", after).rows.value(0).changed);
    }

    void aHugeRewriteDropsWordMarksButNoLines()
    {
        const TextDiff diff = diffOf(numbered(1, 15'000, "the old line"), numbered(1, 15'000, "the new line"));
        QVERIFY(diff.wordMarksDropped);
        QCOMPARE(diff.rows.size(), 15'000);
        QVERIFY(diff.rows.last().changed && diff.rows.last().marks.added.isEmpty());
    }

    // Going through the long line for each of the short ones would take minutes.
    void aMinifiedFileCanBeFormatted()
    {
        const QString formatted = QString("a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,z\n").repeated(19'000);
        const TextDiff diff = diffOf(QString(formatted).remove('\n'), formatted);
        QVERIFY(!diff.wordMarksDropped);
        QCOMPARE(std::ranges::count(diff.rows, true, &DiffRow::changed), 19'000);
    }

    void aStoppedDiffGivesNothing()
    {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!diffTexts("a\n", "b\n", stop.get_token()));
    }

    void findsTheEnclosingName_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("name");
        QTest::newRow("python") << "class A:\n    async def load(self):\n        if x:\n            y()" << "load";
        QTest::newRow("after a function") << "def load():\n    pass\n\nx = 1" << "";
        QTest::newRow("c++") << "const Foo *Store::open(int a)\n{\n    while (a) {\n        b();" << "Store::open";
        QTest::newRow("pointers") << "char * const **next(int a)\n{\n    b();" << "next";
        QTest::newRow("many pointers") << QString("int f()\n  a" + QString(" &b").repeated(60) + " (") << "f";
        QTest::newRow("constructor") << "Store::Store(int a)\n{\n#if X\n    b();" << "Store::Store";
        QTest::newRow("go") << "func (s *Server) Start() error {\n\treturn nil" << "Start";
        QTest::newRow("rust") << "impl A {\n    pub(crate) fn run(&self) {\n        x();" << "run";
        QTest::newRow("javascript") << "class A {\n  draw(x) {\n    return foo(\n      1" << "draw";
    }

    void findsTheEnclosingName()
    {
        QFETCH(const QString, code);
        const TextLines lines(code);
        QTEST(enclosingName(lines, lines.count() - 1), "name");
    }

    void countsLinesOverAllTextFiles()
    {
        const auto count = [](const QList<FileChange> &files) { return countChangedLines({files}); };
        QCOMPARE(count({textChange("a\nb\nc\n", "a\nx\ny\nc\n")}), (LineCounts{2, 1}));
        QCOMPARE(count({textChange("a\nb\nc\n", "x\nb\ny\n")}), (LineCounts{2, 2}));
        QCOMPARE(count({textChange("a\na\n", "a\na\na\n")}), (LineCounts{1, 0}));
        QCOMPARE(count({textChange("", "a\nb"), textChange("a\n", "")}), (LineCounts{2, 1}));
        QCOMPARE(count({textChange("\1\n", "\2\n", "")}), LineCounts());
        // The first character's low byte is that of a line feed.
        QCOMPARE(count({textChange("", QByteArray::fromHex("fffe0a4e0a00"), "UTF-16LE")}), (LineCounts{1, 0}));
    }
};

GATEHOUSE_TEST(TextDiffTest)

} // namespace gatehouse::test

#include "TextDiffTest.moc"
