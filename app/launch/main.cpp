#include "app/launch/Launch.h"
#include "app/terminal/Output.h"
#include "services/base/Log.h"
#include "services/base/Translations.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    gatehouse::reserveStandardStreams();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("gatehouse");
    QCoreApplication::setApplicationVersion(GATEHOUSE_VERSION);
    gatehouse::startLogging();
    gatehouse::installTranslations();
    return gatehouse::launch(QCoreApplication::arguments().mid(1));
}
