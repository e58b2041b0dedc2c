#include "services/workspace/Programs.h"

#include <QStandardPaths>
#include <QStringList>

namespace gatehouse {

QString findProgram(const QString &name)
{
    QStringList folders = qEnvironmentVariable("PATH", "/usr/bin:/bin").split(u':');
    folders.removeIf([](const QString &folder) { return !folder.startsWith(u'/'); });
    return folders.isEmpty() ? QString() : QStandardPaths::findExecutable(name, folders);
}

} // namespace gatehouse
