#pragma once

#include <QTest>

/// Fails the test with the error's own message unless a Result holds a value.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto &verified = (expression);                                                                           \
        QVERIFY2(verified.has_value(), verified ? "" : qPrintable(verified.error().message));                          \
    } while (false)

/// Fails the test, showing the whole text, unless it contains `part`.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString &searched = QString(text);                                                                       \
        QVERIFY2(searched.contains(QString(part)), qPrintable("The text is: " + searched.left(2000)));                 \
    } while (false)
