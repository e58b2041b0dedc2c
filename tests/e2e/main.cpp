#include "services/base/Translations.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    gatehouse::test::clearEnvironment();
    const gatehouse::test::Scratch scratch;
    const QCoreApplication application(argc, argv);
    gatehouse::installTranslations();
    return gatehouse::test::runTests(QCoreApplication::arguments());
}
