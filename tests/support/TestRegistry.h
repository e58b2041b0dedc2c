#pragma once

#include <QObject>

#include <memory>

namespace gatehouse::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char *name, TestFactory factory) noexcept;

/// Runs the class named by the first argument, with Qt Test's options after it, or else every class.
int runTests(const QStringList &arguments);

} // namespace gatehouse::test

/// Makes a Qt Test class known to runTests(). Goes after the class, in its namespace.
#define GATEHOUSE_TEST(Class)                                                                                          \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        gatehouse::test::registerTest(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
