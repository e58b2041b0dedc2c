#include "services/workspace/Programs.h"
#include "tests/support/Expect.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

namespace gatehouse::test {

class LoginPathTest : public QObject {
    Q_OBJECT

private slots:
    void aSlowProfileIsGivenUpOnAndHoldsNothingUp()
    {
        const Scratch scratch;
        scratch.write(scratch.home() + "/.bash_profile", "sleep 600\n");
        const ScopedVariable shell("SHELL", "/bin/bash");
        const QString before = commandPath();

        const QFuture<Result<>> adopted = adoptLoginPath(std::chrono::milliseconds(300));
        QCOMPARE(commandPath(), before);
        const Result<> outcome = adopted.result();
        QVERIFY(!outcome);
        VERIFY_CONTAINS(outcome.error().message, "/bin/bash, took too long");
        QCOMPARE(commandPath(), before);
    }
};

GATEHOUSE_TEST(LoginPathTest)

} // namespace gatehouse::test

#include "LoginPathTest.moc"
