#include "tests/e2e/ProgramFixture.h"

#include <csignal>

namespace gatehouse::test {

class LongRunTest : public QObject {
    Q_OBJECT

private slots:
    void aRunReportsItsCompactionAndLeavesNoProcess()
    {
        ProgramFixture f;
        f.model.call({{"execute", {{"command", "echo $$ > p; mv p pid; sleep 600"}, {"background", true}}}},
                     QString("word ").repeated(9000));
        f.model.fail(400, "The maximum context length is exceeded.");
        f.model.say("Private notes.");
        f.model.call({commandCall("until [ -f pid ]; do sleep 0.02; done")});
        f.model.say("Done.");
        const Ended ended = f.run({"-n", "serve", "-S", "all", "--json"});
        VERIFY_EXIT(ended, 0);
        VERIFY_CONTAINS(ended.err, "Compacted the context from about");
        VERIFY_CONTAINS(ended.out, R"("summary":"Private notes.")");
        QVERIFY(!ended.out.contains(R"("text":"Private notes.")"));
        const pid_t server = f.scratch.read("pid").trimmed().toInt();
        QVERIFY(server > 0 && kill(server, 0) != 0);
    }
};

GATEHOUSE_TEST(LongRunTest)

} // namespace gatehouse::test

#include "LongRunTest.moc"
