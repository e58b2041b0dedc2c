#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <map>
#include <string>

namespace gatehouse::test {
namespace {

std::map<std::string, TestFactory> &registry()
{
    static std::map<std::string, TestFactory> factories;
    return factories;
}

/// moc loses its place in a raw string with an odd quote, and then drops the test functions after it without a word.
bool knowsEveryFunctionIn(const QString &sourceFile, const QMetaObject &test)
{
    QFile source(sourceFile);
    if (!source.open(QIODevice::ReadOnly))
        return false;
    const QString functions =
        QString::fromUtf8(source.readAll()).section("\nprivate slots:", 1).section("\nprivate:", 0, 0);
    bool complete = !functions.isEmpty();
    for (const QRegularExpressionMatch &match : QRegularExpression("\n    void (\\w+\\(\\))").globalMatch(functions)) {
        if (test.indexOfSlot(qPrintable(match.captured(1))) < 0) {
            qCritical("moc did not see %s. Look for a raw string above it.", qPrintable(match.captured(1)));
            complete = false;
        }
    }
    return complete;
}

} // namespace

bool registerTest(const char *name, TestFactory factory) noexcept
{
    return registry().emplace(name, factory).second;
}

int runTests(const QStringList &arguments)
{
    if (arguments.size() < 2) {
        int failures = 0;
        for (const auto &[name, create] : registry())
            failures += QTest::qExec(create().get(), arguments);
        return failures == 0 ? 0 : 1;
    }

    QStringList options = arguments;
    const auto found = registry().find(options.takeAt(1).toStdString());
    if (found == registry().end()) {
        qCritical("No test class is named %s.", qPrintable(arguments.at(1)));
        return 2;
    }
    const std::unique_ptr<QObject> test = found->second();
    const QString source = qEnvironmentVariable("GATEHOUSE_TEST_SOURCE");
    if (!source.isEmpty() && !knowsEveryFunctionIn(source, *test->metaObject()))
        return 2;
    return QTest::qExec(test.get(), options);
}

} // namespace gatehouse::test
