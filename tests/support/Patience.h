#pragma once

#include <QTest>

#include <array>

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, gatehouse::test::PatienceMs)
#define EVENTUALLY_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, gatehouse::test::PatienceMs)
#define EVENTUALLY_CONTAINS(text, part)                                                                                \
    QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(QString(part)), qPrintable("The text is: " + QString(text)),      \
                              gatehouse::test::PatienceMs)

namespace gatehouse::test {

inline constexpr int PatienceMs = 60'000;

/// In seconds, for a time limit that is meant to strike in mid-work. A busy machine may not have begun the work by
/// then, and the test goes on to the next.
inline constexpr std::array GrowingLimits{1, 6, 40};

inline bool isLongest(int limit)
{
    return limit == GrowingLimits.back();
}

} // namespace gatehouse::test
