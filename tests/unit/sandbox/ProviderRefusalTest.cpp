#include "services/config/Config.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/sandbox/providers/Registry.h"
#include "services/workspace/Programs.h"
#include "tests/support/Expect.h"
#include "tests/support/SandboxRig.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QTest>

namespace gatehouse::test {

/// What a provider must refuse rather than pretend. Shell scripts stand in for the programs that it runs.
class ProviderRefusalTest : public QObject {
    Q_OBJECT

    // These follow the class, which moc would not find behind a raw string of several lines.
    static const char *const KubectlStandIn;
    static const char *const EngineStandIn;

    /// A scratch home whose `bin` holds one program, and comes first on the PATH.
    struct StandIn : Scratch {
        StandIn(const QString &name, const QByteArray &script)
        {
            write(home() + "/bin/" + name, "#!/bin/sh\ncd \"$HOME\"\n" + script);
            QFile::setPermissions(home() + "/bin/" + name, QFile::ReadOwner | QFile::ExeOwner);
            if (findProgram(name) != home() + "/bin/" + name)
                qFatal("The real %s would be run.", qPrintable(name));
        }

        ScopedVariable searched{"PATH", home() + "/bin:/usr/bin:/bin"};
    };

    static std::shared_ptr<SandboxProvider> configured(const QString &name)
    {
        return findSandboxProvider(name, loadConfig().value()).value();
    }

    template <typename T>
    static QString faultOf(const Result<T> &result)
    {
        return result ? QString("It succeeded.") : result.error().message;
    }

private slots:
    /// A login shell's PATH, adopted by an earlier test of this process, would come ahead of the stand-ins.
    void initTestCase()
    {
        const ScopedVariable shell("SHELL", "/bin/false");
        QVERIFY(!adoptLoginPath(std::chrono::minutes(1)).result());
    }

    void aProgramIsAskedOnlyForWhatItClaims()
    {
        const Scratch scratch;
        scratch.configure(programProviderSettings("folder", "folder_provider.py", scratch.home()) +
                          programProviderSettings("mock", "mock_provider.py", scratch.home()) +
                          "supports_snapshot_name = false\n");
        VERIFY_OK(configured("folder")->extend("box", 60, {}));

        // This one ends its sandboxes itself, so a later time in the record would be untrue.
        const auto mock = configured("mock");
        VERIFY_CONTAINS(faultOf(mock->extend("box", 60, {})), "does not offer \"extend\"");
        VERIFY_CONTAINS(faultOf(mock->snapshot("box", "base", {})), "supports_snapshot_name is false");
        VERIFY_CONTAINS(faultOf(mock->shell("box", {})), "does not offer \"shell\"");
        VERIFY_CONTAINS(faultOf(mock->setNetwork("box", {NetworkPolicy::Mode::Open}, {})),
                        "does not offer \"network_switch\"");
    }

    void aPodThatCouldNotBeClosedStillCountsAsOpen()
    {
        const StandIn kubectl("kubectl", KubectlStandIn);
        const auto provider = configured("kubernetes");
        const NetworkPolicy open{NetworkPolicy::Mode::Open};
        VERIFY_OK(provider->create({.id = "box", .network = open}, {}));
        VERIFY_CONTAINS(faultOf(provider->setNetwork("box", {}, {})), "dns lets the pod connect out");
        QVERIFY(provider->status("box", {}).value().network == open);
    }

    void aPodsSettingOfTheWrongTypeIsNotPassedOver()
    {
        const StandIn kubectl("kubectl", KubectlStandIn);
        for (const QByteArray &setting : QByteArrayList{"run_as_user = '1000'", "run_as_user = -1",
                                                        "runtime_class = ['gvisor']", "namespace = 7"}) {
            kubectl.configure("[sandboxes.providers.kubernetes.params]\n" + setting);
            const QString complaint = "params." + QString(setting).section(' ', 0, 0) + " in config.toml must be";
            VERIFY_CONTAINS(configured("kubernetes")->describe({}).problem, complaint);
            VERIFY_CONTAINS(faultOf(configured("kubernetes")->create({.id = "box"}, {})), complaint);
        }
        QVERIFY(!kubectl.exists(kubectl.home() + "/pod"));
        kubectl.configure("[sandboxes.providers.kubernetes.params]\nrun_as_user = 1000");
        VERIFY_OK(configured("kubernetes")->create({.id = "box"}, {}));
        VERIFY_CONTAINS(kubectl.read(kubectl.home() + "/pod"), "\"runAsUser\":1000");
    }

    void aContainerThatAnotherEngineLacksDoesNotCountAsGone()
    {
        for (const QString &name : QStringList{"docker", "podman"}) {
            const StandIn program(name, EngineStandIn);
            const auto provider = configured(name);
            program.write(program.home() + "/engine", "laptop");
            VERIFY_OK(provider->create({.id = "box"}, {}));

            program.write(program.home() + "/engine", "server");
            VERIFY_CONTAINS(faultOf(provider->status("box", {})), "was made at laptop:/data");
            VERIFY_CONTAINS(faultOf(provider->remove("box", {})), "now lead to server:/data");

            program.write(program.home() + "/engine", "laptop");
            QVERIFY(QFile::remove(program.home() + "/laptop-box"));
            QCOMPARE(provider->status("box", {}).value().state, SandboxStatus::State::Gone);
            VERIFY_OK(provider->remove("box", {}));
            program.write(program.home() + "/engine", "server");
            QCOMPARE(provider->status("box", {}).value().state, SandboxStatus::State::Gone);
        }
    }

    void aProgramThatHangsIsNamed()
    {
        VERIFY_CONTAINS(faultOf(captureProgram({"/bin/sleep", "3600"}, {}, QDeadlineTimer(0))),
                        "/bin/sleep did not answer in time");
    }
};

/// Holds one pod, in a namespace where another policy lets every pod out.
const char *const ProviderRefusalTest::KubectlStandIn = R"sh(
case "$*" in
*"config view"*) echo '{}';;
*--filename=-*) cat >sent
    if grep -q '"Pod"' sent; then sed 's/^{/{"status":{"phase":"Running"},/' sent >pod; else mv sent policy; fi;;
*networkpolicies) echo '{"items":[{"metadata":{"name":"dns"},"spec":{"policyTypes":["Egress"],"egress":[{}]}}]}';;
*) [ ! -e pod ] || echo "{\"items\":[$(cat pod),$(cat policy)]}";;
esac
)sh";

/// Speaks to the engine that the file `engine` names. A container is a file.
const char *const ProviderRefusalTest::EngineStandIn = R"sh(
engine=$(cat engine)
case $1 in
info) if [ "${0##*/}" = docker ]; then printf '{"Name":"%s","DockerRootDir":"/data"}' "$engine"
    else printf '{"host":{"hostname":"%s"},"store":{"graphRoot":"/data"}}' "$engine"; fi;;
create) : >"$engine-$3";;
rm) rm "$engine-$4";;
container) [ -e "$engine-$3" ] || { echo "No such container: $3" >&2; exit 1; }
    printf '[{"State":{"Status":"running"},"Config":{"Labels":{"gatehouse.sandbox":"%s"}}}]' "$3";;
esac
)sh";

GATEHOUSE_TEST(ProviderRefusalTest)

} // namespace gatehouse::test

#include "ProviderRefusalTest.moc"
