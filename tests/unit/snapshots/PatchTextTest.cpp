#include "services/snapshots/PatchText.h"

#include "services/diff/GitPatch.h"
#include "tests/support/ProjectShell.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class PatchTextTest : public QObject {
    Q_OBJECT

    static FileState fileHolding(const QByteArray &bytes)
    {
        FileState state;
        state.type = FileState::Type::File;
        state.bytes = bytes;
        state.size = bytes.size();
        return state;
    }

private slots:
    void gitAppliesItWhateverTheName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("header");
        QTest::newRow("letters and a space") << "文 é" << "b/文 é";
        QTest::newRow("a tab") << "a\tb" << "\"b/a\\tb\"";
        QTest::newRow("a line of a patch") << "a\n+++ b" << "\"b/a\\n+++ b\"";
        QTest::newRow("a carriage return") << "a\r" << "\"b/a\\r\"";
        QTest::newRow("quotes") << "\"a\"" << "\"b/\\\"a\\\"\"";
        QTest::newRow("a backslash") << "a\\n" << "\"b/a\\\\n\"";
        QTest::newRow("a line separator") << "a\u2028" << "\"b/a\\342\\200\\250\"";
    }

    void gitAppliesItWhateverTheName()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, header);
        const FileState before = fileHolding("old\n");
        const FileState after = fileHolding("new\n");
        const QString forModel = unifiedDiff(name, before, after);
        QCOMPARE(forModel.section('\n', 1, 1), "+++ " + header);

        const Scratch scratch;
        for (const QByteArray &patch : {forModel.toUtf8(), gitPatchFor(name, before, after).value()}) {
            scratch.write(name, before.bytes);
            scratch.write("../p.patch", patch);
            QCOMPARE(shellIn(scratch, "git apply ../p.patch"), "");
            QCOMPARE(scratch.read(name), after.bytes);
        }
    }
};

GATEHOUSE_TEST(PatchTextTest)

} // namespace gatehouse::test

#include "PatchTextTest.moc"
