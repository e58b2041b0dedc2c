#include "services/extensions/ExtensionFolders.h"

#include "services/base/Folders.h"

#include <QDir>

namespace gatehouse {

QStringList userExtensionFolders()
{
    return {QDir::home().filePath(".deepagents"), configFolder()};
}

QStringList projectExtensionFolders(const QString &root)
{
    const QDir project(root);
    if (project == QDir::home())
        return {};
    return {project.filePath(".deepagents"), project.filePath(".gatehouse")};
}

} // namespace gatehouse
