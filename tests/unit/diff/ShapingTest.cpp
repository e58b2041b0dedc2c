#include "services/diff/Renames.h"
#include "services/diff/Reshaping.h"
#include "services/diff/TextDiff.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

#include <algorithm>

namespace gatehouse::test {

class ShapingTest : public QObject {
    Q_OBJECT

    struct Lines {
        QByteArray before;
        QByteArray after;
    };

    static FileState fileOf(const QByteArray &bytes)
    {
        return FileState{.type = FileState::Type::File, .mode = 0644}.withBytes(bytes);
    }

    static ShapedFile editOf(const QByteArray &before, const QByteArray &after, const QByteArray &encoding = "UTF-8")
    {
        return {.proposed = {"/p/f", fileOf(before), fileOf(after), encoding}};
    }

    static QList<int> hunksIn(const ShapedFile &file)
    {
        const FileChange change = file.shown();
        return hunksOf(
            diffTexts(decodeText(change.before.bytes, change.encoding), decodeText(change.after.bytes, change.encoding))
                .value_or(TextDiff()));
    }

    static QByteArray numbered(const QByteArray &first, const QByteArray &last)
    {
        QByteArray text = first + "\r\n";
        for (int line = 0; line < 20; ++line)
            text += "line " + QByteArray::number(line) + "\r\n";
        return text + last + "\r\n";
    }

    /// Changed runs of lines, with so many unchanged ones between them that each is a hunk of its own.
    static QList<Lines> randomRuns(QRandomGenerator &random, const QByteArray &encoding, const QString &letters)
    {
        const QStringList endings = QList<QStringList>{{"\n"}, {"\r\n"}, {"\r"}, {"\n", "\r\n"}}.at(random.bounded(4));
        int number = 0;
        const auto lines = [&](int count, bool endsBare) {
            QByteArray bytes;
            for (int line = 0; line < count; ++line) {
                bytes += encodeText(QString::number(++number) + letters, encoding).value();
                if (encoding == "UTF-8" && random.bounded(9) == 0)
                    bytes += "\xFF ";
                if (!endsBare || line + 1 < count)
                    bytes += encodeText(endings.at(random.bounded(endings.size())), encoding).value();
            }
            return bytes;
        };
        QList<Lines> runs;
        const int hunks = 1 + random.bounded(6);
        for (int hunk = 0; hunk < hunks; ++hunk) {
            const QByteArray same = lines(hunk == 0 && random.bounded(2) == 0 ? 0 : 10 + random.bounded(5), false);
            const bool isEnd = hunk + 1 == hunks;
            const int removed = random.bounded(hunks == 1 ? 1 : 0, 4);
            const QByteArray old = lines(removed, isEnd && random.bounded(2) == 0);
            const QByteArray added =
                lines(random.bounded(removed == 0 || hunks == 1 ? 1 : 0, 4), isEnd && random.bounded(2) == 0);
            runs << Lines{same, same} << Lines{old, added};
        }
        return runs;
    }

private slots:
    void anySubsetOfHunksGivesTheRightBytes_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QByteArray>("mark");
        QTest::addColumn<QString>("letters");
        QTest::newRow("UTF-8") << QByteArray("UTF-8") << QByteArray() << " é中😀";
        QTest::newRow("UTF-8 with a mark") << QByteArray("UTF-8") << QByteArray("\xEF\xBB\xBF") << " é";
        QTest::newRow("UTF-16LE") << QByteArray("UTF-16LE") << QByteArray("\xFF\xFE") << " 上😀";
        QTest::newRow("UTF-16BE") << QByteArray("UTF-16BE") << QByteArray("\xFE\xFF") << " 上😀";
        QTest::newRow("GBK") << QByteArray("GBK") << QByteArray() << " 中文";
        QTest::newRow("Shift_JIS") << QByteArray("CP932") << QByteArray() << " 表ソ";
        QTest::newRow("windows-1252") << QByteArray("windows-1252") << QByteArray() << " café™";
    }

    void anySubsetOfHunksGivesTheRightBytes()
    {
        QFETCH(const QByteArray, encoding);
        QFETCH(const QByteArray, mark);
        QFETCH(const QString, letters);
        for (quint32 seed = 1; seed <= 25; ++seed) {
            QRandomGenerator random(seed);
            const QList<Lines> runs = randomRuns(random, encoding, letters);
            const auto bytesKeeping = [&](unsigned kept) {
                QByteArray bytes = mark;
                for (qsizetype run = 0; run < runs.size(); ++run)
                    bytes += ((kept >> (run / 2)) & 1U) != 0 ? runs[run].after : runs[run].before;
                return bytes;
            };
            ShapedFile file = editOf(bytesKeeping(0), bytesKeeping(~0U), encoding);
            const QList<int> hunks = hunksIn(file);
            QCOMPARE(hunks.size(), runs.size() / 2);
            for (unsigned kept = 0; kept < 1U << hunks.size(); ++kept) {
                file.droppedHunks.clear();
                for (qsizetype hunk = 0; hunk < hunks.size(); ++hunk) {
                    if (((kept >> hunk) & 1U) == 0)
                        file.droppedHunks.insert(hunks[hunk]);
                }
                QVERIFY2(keptBytes(file) == bytesKeeping(kept),
                         qPrintable(QString("seed %1, subset %2").arg(seed).arg(kept)));
            }
        }
    }

    void theAccountSaysWhatWasDroppedAndEdited()
    {
        ShapedFile file = editOf(numbered("a", "z"), numbered("A", "Z"));
        file.droppedHunks = {hunksIn(file).last()};
        file.comments = {{1, false, "A", "Why?"}};
        const Result<ShapedFile> edited = withText(file, "new\n" + withLineFeeds(numbered("A", "z")));
        VERIFY_OK(edited);
        const Result<ShapedChanges> shaped = applyShaping({*edited}, "/p");
        VERIFY_OK(shaped);
        QCOMPARE(shaped->changes.files.value(0).after.bytes, "new\r\n" + numbered("A", "z"));
        VERIFY_CONTAINS(shaped->account, "kept 1 of 2 hunks and dropped hunk 2 (old lines 19-22), then edited");
        VERIFY_CONTAINS(shaped->account, "-Z\r\n+z");
        QCOMPARE(describeComments({*edited}, "/p"), "Comment on f, proposed line 2 (`A`): Why?");
    }

    void anEditThatTheEncodingCannotHoldFails()
    {
        const Result<ShapedFile> edited = withText(editOf("caf\xE9\n", "the\n", "windows-1252"), "中\n");
        QVERIFY(!edited);
        VERIFY_CONTAINS(edited.error().message, "中");
    }

    void aMovedFileIsOneRowAndStillTwoChanges()
    {
        const ChangeSet changes{{{"/p/new", {}, fileOf(numbered("A", "Z")), "UTF-8"},
                                 {"/p/old", fileOf(numbered("a", "z")), {}, "UTF-8"},
                                 {"/p/other", {}, fileOf("x\n"), "UTF-8"}}};
        Shaping files = withRenames(changes);
        QCOMPARE(files.size(), 2);
        QCOMPARE(files[0].renamedFrom, "/p/old");
        QCOMPARE(applyShaping(files, "/p").value().changes, changes);
        files[0].droppedHunks = {hunksIn(files[0]).first()};
        QCOMPARE(applyShaping(files, "/p").value().changes.files.first().after.bytes, numbered("a", "Z"));
    }

    void aRenameSharesHalfOfTheLongerFilesLines()
    {
        const auto isRename = [](const QByteArray &before, const QByteArray &after) {
            const ChangeSet changes{{{"/p/new", {}, fileOf(after), "UTF-8"}, {"/p/old", fileOf(before), {}, "UTF-8"}}};
            return withRenames(changes).size() == 1;
        };
        QVERIFY(isRename("a\n", "a\nb\n") && isRename("a\nb\n", "a\n"));
        QVERIFY(!isRename("a\n", "a\nb\nc\n") && !isRename("a\nb\nc\n", "a\n"));
    }

    void aFolderStaysWithAFileThatDoes()
    {
        Shaping files = withoutRenames(
            {{{"/p/d", {.type = FileState::Type::Folder}}, {"/p/d/a", fileOf("a")}, {"/p/d/b", fileOf("b")}}});
        setDropped(files, 1, true);
        QVERIFY(files[0].dropped && !files[2].dropped);
        setDropped(files, 0, false);
        QVERIFY(!files[1].dropped);
    }

    void ignoringWhiteSpaceKeepsTheHunks()
    {
        const TextDiff exact =
            diffTexts(numbered("if (a)", "x = 1"), numbered("  if(a)", "x = 2")).value_or(TextDiff());
        const TextDiff relaxed = ignoringWhitespace(exact);
        QCOMPARE(hunksOf(relaxed), hunksOf(exact));
        QCOMPARE(std::ranges::count(relaxed.rows, true, &DiffRow::changed), 1);
        QVERIFY(relaxed.rows.last().changed);
    }
};

GATEHOUSE_TEST(ShapingTest)

} // namespace gatehouse::test

#include "ShapingTest.moc"
