#include "services/workspace/UserEditor.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/workspace/Programs.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QProcessEnvironment>

namespace gatehouse {

Result<> openInEditor(const QString &command, const QString &path)
{
    if (!QFileInfo::exists(path))
        return failure(Error::NotFound, Tr::tr("There is no file %1.").arg(path));
    QStringList words = QProcess::splitCommand(command);
    const QString name = words.isEmpty() ? QString() : words.takeFirst();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", commandPath());

    QProcess editor;
    editor.setProgram(findProgram(expandHome(name)));
    editor.setArguments(words << path);
    editor.setProcessEnvironment(environment);
    // Not the project, where an editor may find settings to run.
    editor.setWorkingDirectory(QDir::homePath());
    editor.setStandardInputFile(QProcess::nullDevice());
    if (!editor.program().isEmpty() && editor.startDetached())
        return {};
    return failure(Error::NotFound, Tr::tr("Your editor, %1, cannot be started. Correct it in Settings.").arg(name));
}

} // namespace gatehouse
