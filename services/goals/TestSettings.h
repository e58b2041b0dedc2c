#pragma once

#include <QStringList>

namespace gatehouse {

/// Where a general-purpose file keeps its settings for tests: one `[[part]]` of resources/policy/runners.toml.
struct TestPart {
    QString format;
    QStringList keys;
    QString fixed;
    QString kept;
};

/// Whether two versions of such a file differ in that part. One that cannot be parsed counts as a whole.
bool testSettingsDiffer(const TestPart &part, const QString &before, const QString &after, const QString &check);

} // namespace gatehouse
