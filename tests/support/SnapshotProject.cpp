#include "tests/support/SnapshotProject.h"

#include "tests/support/Patience.h"

#include <QProcess>
#include <QTest>

namespace gatehouse::test {
namespace {

template <typename Value>
Value valueOrFail(const Result<Value> &result)
{
    if (!result)
        QTest::qFail(qPrintable(result.error().message), __FILE__, __LINE__);
    return result.value_or(Value());
}

} // namespace

QString SnapshotProject::shell(const QString &script) const
{
    const QString preamble = "export GIT_CONFIG_NOSYSTEM=1 GIT_AUTHOR_NAME=Test GIT_AUTHOR_EMAIL=test@example.invalid "
                             "GIT_COMMITTER_NAME=Test GIT_COMMITTER_EMAIL=test@example.invalid\n";
    QProcess process;
    process.setWorkingDirectory(project());
    process.start("sh", {"-ec", preamble + script});
    if (!process.waitForFinished(PatienceMs) || process.exitCode() != 0)
        QTest::qFail(process.readAllStandardError().prepend("The script failed: ").constData(), __FILE__, __LINE__);
    return QString::fromUtf8(process.readAllStandardOutput());
}

SnapshotId SnapshotProject::take(const SnapshotId &evenIfIgnored)
{
    return valueOrFail(snapshots.take(evenIfIgnored, {}));
}

QStringList SnapshotProject::pathsNow()
{
    return valueOrFail(snapshots.paths(take()));
}

QStringList SnapshotProject::changedSince(const SnapshotId &before)
{
    return valueOrFail(snapshots.changedPaths(before, take(before)));
}

} // namespace gatehouse::test
