#include "services/goals/RubricFile.h"

#include "services/text/TextCodec.h"
#include "tests/support/Expect.h"
#include "tests/support/SnapshotProject.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class RubricFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsAlikeHoweverItWasSaved()
    {
        const SnapshotProject project;
        project.write("测试/a.py", "1");
        const Criteria expected{{.text = "所有测试通过", .check = "pytest -q", .protect = {"测试/**"}},
                                {.text = "文档已更新"}};
        const QString clean =
            "验收标准：\n1、所有测试通过\n　　check：pytest -q\n　　protect：测试/**\n2、文档已更新\n";
        for (const QByteArray encoding : {"UTF-8", "UTF-8+", "UTF-16LE+", "UTF-16BE+", "GBK"}) {
            for (const char *ending : {"\n", "\r\n", "\r"}) {
                const QString mark = encoding.endsWith('+') ? QString(QChar::ByteOrderMark) : QString();
                const QString saved = mark + QString(clean).replace(u'\n', ending);
                project.write(project.home() + "/r.md", *encodeText(saved, encoding.chopped(mark.size())));
                const Result<Criteria> criteria =
                    loadRubricText("~/r.md", project.project()).and_then([&](const QString &text) {
                        return readRubric(text, "r.md", project.files);
                    });
                VERIFY_OK(criteria);
                QVERIFY2(*criteria == expected, encoding.constData());
            }
        }
    }

    void refusesWhatIsNoRubricByName()
    {
        const SnapshotProject project;
        project.shell(
            ": >a.md; printf '\\357\\273\\277 \\n' >b.md; printf 'PK\\3\\4\\0' >c.md; printf 'x\\1\\2' >d.md; "
            "yes criterion | head -c 70000 >e.md; mkdir f.md; mkfifo g.md");
        const QMap<QString, QString> reasons{{"a.md", "is empty"},        {"b.md", "is empty"},
                                             {"c.md", "not a text file"}, {"d.md", "not a text file"},
                                             {"e.md", "larger than 64"},  {"f.md", "is a folder"},
                                             {"g.md", "not an ordinary"}, {"h.md", "does not exist"}};
        for (auto reason = reasons.begin(); reason != reasons.end(); ++reason) {
            const Result<QString> text = loadRubricText(reason.key(), project.project());
            QVERIFY(!text);
            VERIFY_CONTAINS(text.error().message, "rubric " + reason.key());
            VERIFY_CONTAINS(text.error().message, reason.value());
        }
    }

    void namesTheLineOfAPatternThatMatchesNothing()
    {
        const SnapshotProject project;
        project.write("tests/a.py", "1");
        const Result<Criteria> criteria =
            readRubric("- See test/**\n  protect: tests\n\n- Lint\n  protect: *.py, test/**\n", "r.md", project.files);
        QVERIFY(!criteria);
        VERIFY_CONTAINS(criteria.error().message, "r.md, line 5: \"test/**\" matches no file");
    }
};

GATEHOUSE_TEST(RubricFileTest)

} // namespace gatehouse::test

#include "RubricFileTest.moc"
