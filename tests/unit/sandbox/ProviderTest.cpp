#include "tests/support/Expect.h"
#include "tests/support/SandboxRig.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

namespace gatehouse::test {

/// What every provider promises, against the real thing.
class ProviderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<SandboxRig> m_rig;
    SandboxStatus m_made;

    SandboxProvider &provider() const { return *m_rig->provider(); }
    QString shell(const QString &script) const { return m_rig->shell(m_made.id, script); }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("kind");
        for (const QString &kind : SandboxRig::kinds())
            QTest::newRow(qPrintable(kind)) << kind;
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, kind);
        m_scratch = std::make_unique<Scratch>();
        m_rig = std::make_unique<SandboxRig>(kind, *m_scratch);
        if (const QString obstacle = m_rig->obstacle(); !obstacle.isEmpty()) {
            cleanup();
            QSKIP(qPrintable(obstacle));
        }
        const Result<SandboxStatus> made = m_rig->create();
        VERIFY_OK(made);
        m_made = *made;
    }

    void cleanup()
    {
        m_rig.reset();
        m_scratch.reset();
    }

    void isMadeOnceListedAndRemoved()
    {
        QCOMPARE(shell("echo kept > f; pwd"), m_made.folder + '\n');
        VERIFY_OK(m_rig->create([this](SandboxSpec &spec) { spec.id = m_made.id; }));
        QCOMPARE(shell("cat f"), "kept\n");
        QCOMPARE(provider().list({}).value().size(), 1);

        VERIFY_OK(provider().remove(m_made.id, {}));
        VERIFY_OK(provider().remove(m_made.id, {}));
        QCOMPARE(provider().status(m_made.id, {}).value().state, SandboxStatus::State::Gone);
        QCOMPARE(provider().run(m_made.id, {.script = "true"}, {}).error().kind, Error::Lost);
    }

    void keepsStreamsBytesAndExitCodesApart()
    {
        const ScopedVariable key("OPENAI_API_KEY", "of-this-computer");
        QByteArray bytes(300'000, '\0');
        std::ranges::generate(
            bytes, [random = QRandomGenerator(7)]() mutable { return static_cast<char>(random.generate()); });
        QByteArray output;
        QByteArray errors;
        const SandboxCommand command{.script = R"(cat; echo "$word$OPENAI_API_KEY" >&2; exit 255)",
                                     .environment = {{"word", "it's $(plain)"}},
                                     .input = sourceOf(bytes),
                                     .output = sinkInto(output),
                                     .errors = sinkInto(errors)};
        QCOMPARE(provider().run(m_made.id, command, {}).value(), 255);
        QVERIFY(output == bytes);
        QCOMPARE(errors, "it's $(plain)\n");

        output.clear();
        const QString path = m_made.folder + "/new folder/-f";
        VERIFY_OK(provider().upload(m_made.id, path, sourceOf(bytes), {}));
        VERIFY_OK(provider().download(m_made.id, path, sinkInto(output), {}));
        QVERIFY(output == bytes);
        QCOMPARE(provider().download(m_made.id, m_made.folder, sinkInto(output), {}).error().kind, Error::NotFound);
    }

    void aStopEndsTheCommandInTheSandboxToo()
    {
        std::stop_source stop;
        const auto stopAtOnce = [&stop](const QByteArray &) {
            stop.request_stop();
            return Result<>();
        };
        const SandboxCommand command{.script = "(while :; do echo >> beats; sleep 0.05; done) & "
                                               "until [ -e beats ]; do sleep 0.05; done; echo begun; wait",
                                     .output = stopAtOnce};
        QCOMPARE(provider().run(m_made.id, command, stop.get_token()).error().kind, Error::Cancelled);
        QCOMPARE(shell("rm beats; sleep 0.5; ls"), "");
    }

    void aSnapshotStartsAnotherOrIsRefused()
    {
        shell("echo saved > f");
        const Result<> taken = provider().snapshot(m_made.id, "base", {});
        QCOMPARE(taken.has_value(), provider().describe({}).can(Capability::Snapshots));
        const Result<SandboxStatus> second = m_rig->create([](SandboxSpec &spec) { spec.snapshot = "base"; });
        QCOMPARE(second.has_value(), taken.has_value());
        if (second)
            QCOMPARE(m_rig->shell(second->id, "cat f"), "saved\n");
    }

    void aLimitIsEnforcedOrRefused()
    {
        const ProviderInfo info = provider().describe({});
        const Result<SandboxStatus> closed = m_rig->create([](SandboxSpec &spec) { spec.network = {}; });
        QCOMPARE(closed.has_value(), info.can(Capability::NetworkOff));
        if (closed)
            QCOMPARE(m_rig->shell(closed->id, "grep -v ^Iface /proc/net/route"), "");

        const Result<SandboxStatus> small = m_rig->create([](SandboxSpec &spec) { spec.limits.memoryMiB = 32; });
        QCOMPARE(small.has_value(), info.can(Capability::MemoryLimit));
        if (small) {
            const QString script = "for size in 1 200; do dd if=/dev/zero of=/dev/null bs=${size}M count=1 2>/dev/null "
                                   "&& echo fits $size; done 2>/dev/null";
            QCOMPARE(m_rig->shell(small->id, script), "fits 1\n");
        }
    }
};

GATEHOUSE_TEST(ProviderTest)

} // namespace gatehouse::test

#include "ProviderTest.moc"
