#include "services/workspace/PendingChanges.h"

#include "tests/support/TestRegistry.h"
#include "tests/unit/tools/ToolBench.h"

#include <QTest>

namespace gatehouse::test {

class PendingChangesTest : public QObject {
    Q_OBJECT

    using Call = std::pair<QString, Json>;

    static Call write(const char *name, const char *content)
    {
        return {"write_file", {{"file_path", name}, {"content", content}}};
    }
    static Call remove(const char *name) { return {"delete", {{"file_path", name}}}; }

    static QString everythingSeen(const ToolBench &bench, const WorkspaceReader &files)
    {
        QList<Call> looks;
        for (const char *path : {".", "a", "d", "d/x", "d/y", "link", "link/x", "new", "new/deep/f"}) {
            looks.append({"ls", {{"path", path}}});
            looks.append({"read_file", {{"file_path", path}}});
            looks.append({"glob", {{"pattern", "*"}, {"path", path}}});
            looks.append({"grep", {{"pattern", "é"}, {"path", path}, {"output_mode", "content"}}});
        }
        QString seen;
        for (const auto &[tool, arguments] : looks)
            seen += std::get<ToolOutcome>(bench.prepare(tool, arguments, &files)).content + '\n';
        return seen;
    }

private slots:
    void aBatchIsSeenAsItWillBeOnceCarriedOut()
    {
        const Call edit{"edit_file", {{"file_path", "a"}, {"old_string", "1"}, {"new_string", "2"}}};
        const QList<QList<Call>> batches{{edit, write("new/deep/f", "é\n")},
                                         {remove("a"), write("a", "é 1"), edit},
                                         {remove("d"), write("d/y", "é")},
                                         {remove("d"), write("d", "é")},
                                         {remove("a"), write("a/b", "é")},
                                         {remove("link"), write("link/y", "é")},
                                         {write("d/y", "é"), write("new/f", ""), remove("d"), remove("new")}};
        for (const QList<Call> &batch : batches) {
            ToolBench bench;
            bench.write("a", "caf\xe9 1\n");
            bench.write("d/x", "é\n");
            QVERIFY(QFile::link("d", bench.path("link")));
            const QString atFirst = everythingSeen(bench, bench.workspace);

            PendingChanges pending(bench.workspace);
            QList<Prepared> prepared;
            for (const auto &[tool, arguments] : batch) {
                prepared.append(bench.prepare(tool, arguments, &pending));
                pending.add(effectOf<ChangeSet>(prepared.last()));
            }
            const QString foreseen = everythingSeen(bench, pending);
            QCOMPARE(everythingSeen(bench, bench.workspace), atFirst);

            for (const auto &[tool, arguments] : batch)
                QCOMPARE(bench.commit(tool, arguments, prepared.takeFirst()).value().status, ToolStatus::Done);
            QVERIFY(foreseen != atFirst);
            QCOMPARE(everythingSeen(bench, bench.workspace).split('\n'), foreseen.split('\n'));
        }
    }
};

GATEHOUSE_TEST(PendingChangesTest)

} // namespace gatehouse::test

#include "PendingChangesTest.moc"
