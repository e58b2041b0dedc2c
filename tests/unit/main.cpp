#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    gatehouse::test::clearEnvironment();
    const gatehouse::test::Scratch scratch;
    const QCoreApplication application(argc, argv);
    return gatehouse::test::runTests(QCoreApplication::arguments());
}
