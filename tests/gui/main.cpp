#include "services/base/Translations.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>

int main(int argc, char **argv)
{
    gatehouse::test::clearEnvironment();
    const gatehouse::test::Scratch scratch;
    // The same with and without a display, and no window takes the keyboard from whoever runs the tests.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_RUNTIME_DIR", scratch.home().toUtf8());
    QFile::setPermissions(scratch.home(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QApplication application(argc, argv);
    gatehouse::installTranslations();
    return gatehouse::test::runTests(QApplication::arguments());
}
