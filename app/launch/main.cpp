#include "app/launch/Launch.h"
#include "app/terminal/Output.h"
#include "services/base/Log.h"
#include "services/base/Translations.h"
#include "services/config/DotEnv.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    gatehouse::reserveStandardStreams();
    gatehouse::adoptDotEnv();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("gatehouse");
    QCoreApplication::setApplicationVersion(GATEHOUSE_VERSION);
    gatehouse::startLogging();
    const QStringList words = QCoreApplication::arguments().mid(1);
    // JSON is for programs, which must read the same in every locale.
    gatehouse::installTranslations(words.contains("--json") ? "en" : "system");
    return gatehouse::launch(words);
}
