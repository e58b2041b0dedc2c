#include "services/extensions/ProjectTrust.h"

#include "services/base/Folders.h"
#include "tests/support/Expect.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class ProjectTrustTest : public QObject {
    Q_OBJECT

    static Trustable server(const QString &content) { return {Trustable::Kind::McpServer, "/p", "git", {}, content}; }

private slots:
    void isBoundToKindProjectNameAndContent()
    {
        const Scratch scratch;
        QCOMPARE(trustIn(server("one")).value(), Trust::New);
        VERIFY_OK(setTrusted(server("one"), true));
        QVERIFY(isTrusted(server("one")));
        QCOMPARE(trustIn(server("two")).value(), Trust::Changed);
        QVERIFY(!isTrusted({Trustable::Kind::Subagent, "/p", "git", {}, "one"}));
        QVERIFY(!isTrusted({Trustable::Kind::McpServer, "/q", "git", {}, "one"}));
        QVERIFY(!isTrusted({Trustable::Kind::McpServer, "/p", "other", {}, "one"}));

        VERIFY_OK(setTrusted(server("two"), false));
        QCOMPARE(trustIn(server("two")).value(), Trust::Declined);
        QCOMPARE(trustIn(server("one")).value(), Trust::New);
    }

    void trustsNothingOnADamagedRecordAndLeavesItAlone()
    {
        const Scratch scratch;
        VERIFY_OK(setTrusted(server("one"), true));
        const QString file = dataFolder() + "/trust.json";
        const QByteArray newer = scratch.read(file).replace("\"version\": 1", "\"version\": 2");
        scratch.write(file, newer);
        QVERIFY(!isTrusted(server("one")));
        VERIFY_CONTAINS(setTrusted(server("one"), true).error().message, file);
        QCOMPARE(scratch.read(file), newer);
    }
};

GATEHOUSE_TEST(ProjectTrustTest)

} // namespace gatehouse::test

#include "ProjectTrustTest.moc"
