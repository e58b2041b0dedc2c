#include "services/config/Config.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/sandbox/providers/Registry.h"
#include "tests/support/Expect.h"
#include "tests/support/SandboxRig.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QTest>

namespace gatehouse::test {

/// What a provider must refuse rather than pretend. Shell scripts stand in for the programs that it runs.
class ProviderRefusalTest : public QObject {
    Q_OBJECT

    /// A scratch home whose `bin` holds one program, and comes first on the PATH.
    struct StandIn : Scratch {
        StandIn(const QString &name, const QByteArray &script)
        {
            write(home() + "/bin/" + name, "#!/bin/sh\ncd \"$HOME\"\n" + script);
            QFile::setPermissions(home() + "/bin/" + name, QFile::ReadOwner | QFile::ExeOwner);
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
};

GATEHOUSE_TEST(ProviderRefusalTest)

} // namespace gatehouse::test

#include "ProviderRefusalTest.moc"
