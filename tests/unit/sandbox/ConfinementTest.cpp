#include "services/config/Config.h"
#include "services/sandbox/providers/Bubblewrap.h"
#include "services/sandbox/providers/LocalProvider.h"
#include "services/sandbox/providers/Registry.h"
#include "tests/support/Expect.h"
#include "tests/support/SandboxRig.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/WebServer.h"

#include <QLocalServer>
#include <QTest>

namespace gatehouse::test {

/// What keeps a sandbox in, and where providers come from.
class ConfinementTest : public QObject {
    Q_OBJECT

    static QString requestThroughProxy(const QString &firstLine)
    {
        return "printf '" + firstLine + R"( HTTP/1.0\r\n\r\n' | socat -t 20 - TCP:${http_proxy#http://},shut-none)";
    }

    static QString runIn(SandboxProvider &provider, const QString &script)
    {
        QByteArray output;
        (void)provider.run("box", {.script = script, .output = sinkInto(output), .errors = sinkInto(output)}, {});
        return QString::fromUtf8(output);
    }

private slots:
    void seesNothingOfTheHost()
    {
        const Scratch scratch;
        const ScopedVariable key("OPENAI_API_KEY", "of-this-computer");
        scratch.write(scratch.home() + "/diary", "private words");
        scratch.write("a.txt", "private words");
        QLocalServer socket;
        QVERIFY(socket.listen(scratch.home() + "/socket"));
        SandboxRig rig("local", scratch);
        const QString id = rig.create().value().id;

        QCOMPARE(
            rig.shell(id,
                      QString("cat %1/diary %2/a.txt 2>/dev/null; ls -A /home").arg(scratch.home(), scratch.project())),
            "sandbox\n");
        QCOMPARE(
            rig.shell(id, "cat /proc/*/environ /proc/*/comm 2>/dev/null | grep -c 'of-this-[c]omputer\\|^gatehouse'"),
            "0\n");
        VERIFY_CONTAINS(rig.shell(id, "socat - UNIX-CONNECT:" + socket.fullServerName()), "No such file");
        VERIFY_CONTAINS(rig.shell(id, "touch /usr/made"), "Read-only");
        QCOMPARE(rig.shell(id, "echo 1 > ~/h; echo 2 > /tmp/t"), "");
        QCOMPARE(rig.shell(id, "cat ~/h /tmp/t"), "1\n2\n");
    }

    void reachesNoListenerOnTheHostsLoopback_data()
    {
        QTest::addColumn<QString>("network");
        for (const char *network : {"off", "open", "127.0.0.1:%1"})
            QTest::newRow(network) << network;
    }

    void reachesNoListenerOnTheHostsLoopback()
    {
        QFETCH(QString, network);
        const Scratch scratch;
        WebServer web;
        web.serve("/", "reached");
        const QString port = QString::number(QUrl(web.url("/")).port());
        SandboxRig rig("local", scratch);
        const QString id = rig.create([&](SandboxSpec &spec) {
                                  spec.network = parseNetworkPolicy(network.replace("%1", port)).value();
                              })
                               .value()
                               .id;

        VERIFY_CONTAINS(rig.shell(id, "socat - TCP:127.0.0.1:" + port), "Connection refused");
        if (network != "off")
            VERIFY_CONTAINS(rig.shell(id, requestThroughProxy("GET " + web.url("/"))), "403");
        QVERIFY(web.requests().isEmpty());
    }

    void theProxyLetsThroughOnlyWhatIsListed()
    {
        const Scratch scratch;
        WebServer web;
        web.serve("/page", "reached");
        const QString rule = QUrl(web.url("/")).authority();
        // Loopback stands in for the Internet.
        LocalProvider provider(Config(), [](const QHostAddress &address) { return address.isLoopback(); });
        const NetworkPolicy others = parseNetworkPolicy("other.invalid").value();
        VERIFY_OK(provider.create({.id = "box", .network = others}, {}));

        VERIFY_CONTAINS(runIn(provider, requestThroughProxy("GET " + web.url("/page"))), "403");
        VERIFY_CONTAINS(runIn(provider, requestThroughProxy("CONNECT " + rule)), "403");
        const QList<RefusedHost> refused = provider.refusedHosts("box", {}).value();
        QCOMPARE(refused.size(), 1);
        QCOMPARE(refused.first().rule, rule);
        QCOMPARE(refused.first().attempts, 2);
        QVERIFY(web.requests().isEmpty());

        VERIFY_OK(provider.setNetwork("box", others.with(rule), {}));
        VERIFY_CONTAINS(runIn(provider, requestThroughProxy("GET " + web.url("/page"))), "reached");
        VERIFY_CONTAINS(runIn(provider, requestThroughProxy("CONNECT " + rule + R"( HTTP/1.0\r\n\r\nGET /page)")),
                        "reached");
        QVERIFY(provider.refusedHosts("box", {}).value().isEmpty());
    }

    void showsAToolchainReadOnlyAndNeverTheHome()
    {
        const Scratch scratch;
        const QTemporaryDir outsideTmp("/var/tmp/toolchain-XXXXXX");
        const QString tools = outsideTmp.path();
        scratch.write(tools + "/version", "3\n");
        SandboxRig rig("local", scratch);
        const Result<SandboxStatus> made = rig.create([&](SandboxSpec &spec) { spec.toolchains = {tools}; });
        VERIFY_OK(made);
        QCOMPARE(rig.shell(made->id, "cat " + tools + "/version"), "3\n");
        VERIFY_CONTAINS(rig.shell(made->id, "touch " + tools + "/version"), "Read-only");
        QVERIFY(!rig.create([&](SandboxSpec &spec) { spec.toolchains = {scratch.home()}; }));
    }

    void namesTheRemedyWhereNamespacesAreForbidden()
    {
        const Scratch scratch;
        const QString complaint = "bwrap: setting up uid map: Permission denied";
        scratch.write("kernel/apparmor_restrict_unprivileged_userns", "1\n");
        VERIFY_CONTAINS(explainBubblewrap(complaint, scratch.project()).message,
                        "sudo apparmor_parser -r /etc/apparmor.d/bwrap");
        scratch.write("user/max_user_namespaces", "0\n");
        VERIFY_CONTAINS(explainBubblewrap(complaint, scratch.project()).message, "user.max_user_namespaces=15000");
    }

    void sshRefusesAHostWhoseKeyIsUnknownOrChanged()
    {
        const Scratch scratch;
        SandboxRig rig("ssh", scratch);
        if (!rig.obstacle().isEmpty())
            QSKIP(qPrintable(rig.obstacle()));
        const QString folder = scratch.home() + "/ssh/";
        scratch.write(folder + "known", "");
        VERIFY_CONTAINS(rig.create().error().message, "once in a terminal");
        scratch.write(folder + "known", "box " + scratch.read(folder + "user.pub"));
        VERIFY_CONTAINS(rig.create().error().message, "key has changed");
        QVERIFY(!scratch.exists(folder + "work"));
    }

    void theConfigOutranksThePathWhichOutranksTheBuiltIns()
    {
        const Scratch scratch;
        const auto originOfLocal = [] {
            return findSandboxProvider("local", loadConfig().value()).value()->origin().kind;
        };
        const ScopedVariable path("PATH", scratch.home() + "/bin:" + qEnvironmentVariable("PATH"));
        QCOMPARE(originOfLocal(), ProviderOrigin::Kind::BuiltIn);

        const QString program = scratch.home() + "/bin/gatehouse-sandbox-local";
        scratch.write(program, "#!/bin/sh\necho hello\n");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(originOfLocal(), ProviderOrigin::Kind::Path);
        VERIFY_CONTAINS(findSandboxProvider("local", Config()).value()->describe({}).problem,
                        "not part of the protocol: hello");

        scratch.configure(programProviderSettings("local", "folder_provider.py", scratch.home()));
        QCOMPARE(originOfLocal(), ProviderOrigin::Kind::Config);
    }
};

GATEHOUSE_TEST(ConfinementTest)

} // namespace gatehouse::test

#include "ConfinementTest.moc"
