#pragma once

#include "models/Result.h"

#include <QMap>
#include <QStringList>

#include <stop_token>

namespace gatehouse {

/// What a confined program is given, besides the system's programs and libraries, a fresh /dev, /proc and /tmp, and a
/// network that has only a loopback of its own. It has no capabilities and no terminal, and when it ends, or the thread
/// that started it does, so do all of its descendants.
struct Confinement {
    /// bubblewrap's mount options, in order. It follows links on the way to a mount point, with the host in reach: so
    /// never put one under a folder that a confined program has been able to write to.
    QStringList mounts;
    QMap<QString, QString> environment; ///< All of it. Process lists show these, so no secrets.
    QString folder = "/";
    QString proxySocket;  ///< An AllowlistProxy's, which is then the way out. Needs socat.
    qint64 memoryMiB = 0; ///< For each process. Zero for no limit.
    int processes = 0;    ///< Linux does not hold root to this.

    void showReadOnly(const QString &host, const QString &inside) { mounts << "--ro-bind" << host << inside; }
    void showWritable(const QString &host, const QString &inside) { mounts << "--bind" << host << inside; }
};

/// Whoever starts it, a confined program runs as this user and group.
inline constexpr int ConfinedUser = 1000;
inline constexpr auto SystemPath = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

/// The command line that runs `command` so confined. The first word is a program's path.
Result<QStringList> confinedCommand(const Confinement &confinement, const QStringList &command);

/// Whether a confined program will find this one.
bool isSystemProgram(const QString &name);

/// Confines a trivial program, and gives the remedy if that fails.
Result<> tryBubblewrap(const std::stop_token &stop);

/// The cause and the remedy for what bubblewrap printed. `settings` is the kernel's /proc/sys.
Error explainBubblewrap(const QString &complaint, const QString &settings = "/proc/sys");

} // namespace gatehouse
