#include "tests/support/TestRegistry.h"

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
    return QTest::qExec(found->second().get(), options);
}

} // namespace gatehouse::test
