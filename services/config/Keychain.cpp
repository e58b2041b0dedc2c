#include "services/config/Keychain.h"

#include "models/Tr.h"
#include "services/base/Wait.h"

#include <QProcess>

namespace gatehouse {

Result<QString> askKeychain(const QString &verb, const QString &entry, const QString &key, const std::stop_token &stop)
{
    // Long enough for a person to type the password that unlocks it.
    static constexpr std::chrono::minutes Patience(2);
    QProcess helper;
    Wait wait(stop);
    wait.wakeOn(&helper, &QProcess::stateChanged);
    helper.start(QCoreApplication::applicationDirPath() + "/gatehouse-keychain", {verb, entry});
    if (helper.state() != QProcess::NotRunning) {
        helper.write(key.toUtf8());
        helper.closeWriteChannel();
    }

    const Wait::End end = wait.until([&helper] { return helper.state() == QProcess::NotRunning; }, Patience);
    if (end != Wait::End::Ready) {
        helper.kill();
        helper.waitForFinished();
        if (end == Wait::End::Stopped)
            return failure(Error::stopped());
        return failure(Error::Timeout, Tr::tr("it did not answer"));
    }
    if (helper.error() == QProcess::FailedToStart)
        return failure(Error::Io, Tr::tr("%1 is missing").arg(helper.program()));
    if (helper.exitStatus() != QProcess::NormalExit || helper.exitCode() != 0)
        return failure(Error::Io, QString::fromUtf8(helper.readAllStandardError()).trimmed().section('\n', -1));
    return QString::fromUtf8(helper.readAllStandardOutput());
}

} // namespace gatehouse
