#include "tests/bench/window/Harness.h"

#include "services/base/Translations.h"
#include "tests/support/Scratch.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QFile>
#include <QTextStream>
#include <QTimer>

namespace gatehouse::test {

void require(bool holds, const QString &what)
{
    if (!holds)
        throw std::runtime_error(what.toStdString());
}

void runUntil(const std::function<bool()> &isDone, const QString &what, int lookEveryMs)
{
    const QDeadlineTimer patience(std::chrono::minutes(5));
    QEventLoop loop;
    QTimer looks;
    QObject::connect(&looks, &QTimer::timeout, [&] {
        if (isDone() || patience.hasExpired())
            loop.quit();
    });
    looks.start(lookEveryMs);
    loop.exec();
    require(!patience.hasExpired(), "Waited in vain for " + what);
}

int runOffscreen(int argc, char **argv, const std::function<void()> &benchmark)
{
    clearEnvironment();
    const Scratch scratch;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_RUNTIME_DIR", scratch.home().toUtf8());
    QFile::setPermissions(scratch.home(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QApplication application(argc, argv);
    installTranslations();
    try {
        benchmark();
    } catch (const std::exception &fault) {
        QTextStream(stderr) << "The benchmark failed. " << fault.what() << '\n';
        return 1;
    }
    return 0;
}

} // namespace gatehouse::test
