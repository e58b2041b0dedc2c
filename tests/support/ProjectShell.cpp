#include "tests/support/ProjectShell.h"

#include "tests/support/Patience.h"

#include <QProcess>

namespace gatehouse::test {

QByteArray shellIn(const Scratch &scratch, const QString &script)
{
    const QString identity = "export GIT_AUTHOR_NAME=t GIT_AUTHOR_EMAIL=t@example.invalid GIT_COMMITTER_NAME=t "
                             "GIT_COMMITTER_EMAIL=t@example.invalid; ";
    QProcess bash;
    bash.setWorkingDirectory(scratch.project());
    bash.start("bash", {"-ec", identity + script});
    if (!bash.waitForFinished(2 * PatienceMs) || bash.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(script), bash.readAllStandardError().constData());
    return bash.readAllStandardOutput();
}

QByteArray fingerprintOf(const Scratch &scratch, const QString &folder)
{
    return shellIn(
        scratch, QString("{ find %1 -printf '%p %y %m %l\\n'; find %1 -type f -exec cksum {} +; } | sort").arg(folder));
}

} // namespace gatehouse::test
