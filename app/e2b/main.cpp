#include "app/e2b/E2b.h"
#include "app/e2b/ProviderServer.h"
#include "services/base/Translations.h"

#include <QCoreApplication>

// NOLINTNEXTLINE(bugprone-exception-escape): an empty Json object cannot throw
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("gatehouse");
    // Its errors are answers in the protocol, and can reach a model.
    gatehouse::installTranslations("en");
    return gatehouse::serveProvider([](const gatehouse::SandboxProviderSettings &settings) {
        // For the proxy.
        gatehouse::Config config = gatehouse::loadConfig().value_or(gatehouse::Config());
        config.sandboxes.providers["e2b"] = settings;
        return gatehouse::e2bProvider(config);
    });
}
