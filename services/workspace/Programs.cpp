#include "services/workspace/Programs.h"

#include "models/Tr.h"
#include "services/base/Background.h"
#include "services/workspace/SupervisedProcess.h"

#include <QCoreApplication>
#include <QProcessEnvironment>
#include <QStandardPaths>
#include <QThread>
#include <QUuid>
#include <QtConcurrent>

#include <condition_variable>
#include <mutex>

namespace gatehouse {
namespace {

struct LoginPath {
    std::mutex mutex;
    std::condition_variable answered;
    bool isAwaited = false;
    QStringList entries;
};

LoginPath &loginPath()
{
    static LoginPath path;
    return path;
}

Result<QStringList> askLoginShell(std::chrono::milliseconds patience)
{
    const QString shell = qEnvironmentVariable("SHELL", "/bin/sh");
    // Profiles print banners, and `printenv` reads the same in every shell.
    const QByteArray mark = QUuid::createUuid().toByteArray(QUuid::Id128);
    QByteArray output;
    SupervisedProcess process([&output](const QByteArray &chunk) { output = (output + chunk).right(1 << 20); });
    const QStringList words{shell, "-l", "-i", "-c", QString("echo %1; printenv PATH; echo %1").arg(QString(mark))};
    const Result<> started = process.start(words, QProcessEnvironment::systemEnvironment().toStringList(), "/");
    const bool isLate = started && process.waitForEnd({}, QDeadlineTimer(patience)) != Wait::End::Ready;
    // Read first: a shell whose profile is cut short goes on, and tells a PATH that is half made.
    const QStringList parts = QString::fromUtf8(output).split(mark + '\n');
    if (isLate)
        process.terminate();
    if (parts.size() >= 3)
        return parts.at(parts.size() - 2).trimmed().split(u':', Qt::SkipEmptyParts);
    const QString cause = isLate ? Tr::tr("Your login shell, %1, took too long to start.")
                                 : Tr::tr("Your login shell, %1, did not tell its PATH.");
    return failure(
        Error::Timeout,
        cause.arg(shell) + u' ' +
            Tr::tr("Commands may not find all of your tools. Mend its profile, or start Gatehouse from a terminal."));
}

} // namespace

QFuture<Result<>> adoptLoginPath(std::chrono::milliseconds patience)
{
    LoginPath &login = loginPath();
    const std::scoped_lock starting(login.mutex);
    login.isAwaited = true;
    return QtConcurrent::run(&sandboxPool(), [&login, patience] {
        const Result<QStringList> entries = askLoginShell(patience);
        const std::scoped_lock lock(login.mutex);
        login.entries = entries.value_or(QStringList());
        login.isAwaited = false;
        login.answered.notify_all();
        return entries.map([](const QStringList &) {});
    });
}

QString commandPath()
{
    LoginPath &login = loginPath();
    std::unique_lock lock(login.mutex);
    if (login.isAwaited && QThread::currentThread() != QCoreApplication::instance()->thread())
        login.answered.wait(lock, [&login] { return !login.isAwaited; });
    QStringList entries = login.entries + qEnvironmentVariable("PATH", "/usr/bin:/bin").split(u':');
    entries.removeDuplicates();
    return entries.join(u':');
}

QStringList searchPath()
{
    QStringList folders = commandPath().split(u':');
    folders.removeIf([](const QString &folder) { return !folder.startsWith(u'/'); });
    return folders;
}

QString findProgram(const QString &name)
{
    const QStringList folders = searchPath();
    return folders.isEmpty() ? QString() : QStandardPaths::findExecutable(name, folders);
}

} // namespace gatehouse
