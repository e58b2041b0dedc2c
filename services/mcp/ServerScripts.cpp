#include "services/mcp/ServerScripts.h"

#include "models/Digest.h"
#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/mcp/McpTransport.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace gatehouse {
namespace {

/// Trust is bound to this, so none of it is translated.
QString digestOfScript(const QString &path)
{
    // It is read at every turn, and before the project is trusted.
    constexpr qint64 LargestRead = qint64{64} << 20;
    const QFileInfo info(path);
    if (info.size() > LargestRead)
        return QString("%1 bytes, written %2")
            .arg(info.size())
            .arg(info.lastModified().toUTC().toString(Qt::ISODateWithMs));
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return "unreadable";
    return "SHA-256 " + digestOf(file.read(info.size()));
}

/// Where a command that begins in `start` may look for its scripts, as in `uv --directory tools run server.py`.
QStringList foldersEnteredBy(const QStringList &words, const QString &start)
{
    static const QStringList Moves{"cd", "-C", "--chdir", "--cwd", "--dir", "--directory"};
    QStringList folders{start};
    for (qsizetype at = 1; at < words.size(); ++at) {
        if (!Moves.contains(words.at(at - 1)))
            continue;
        for (const QString &from : {start, folders.last()}) {
            const QString folder = QDir::cleanPath(QDir(from).filePath(words.at(at)));
            if (QFileInfo(folder).isDir() && !folders.contains(folder))
                folders.append(folder);
        }
    }
    return folders;
}

} // namespace

ScriptDigests scriptsRunBy(const McpLaunch &launch, const QString &root)
{
    // By their endings, since an argument may also name a database, which changes with every call.
    static const QRegularExpression code(R"(\.([cm]?[jt]sx?|pyz?|rb|php|pl|lua|(ba|z)?sh|go|java|jar|dll|exs|[rR])\z)");
    static const QRegularExpression betweenWords(R"([\s=;&|()'"]+)"); // as in `sh -c "python a.py"`
    const QStringList words = launch.command + launch.command.join(u' ').split(betweenWords, Qt::SkipEmptyParts);
    QStringList names = words.filter(code);
    if (launch.command.value(0).contains(u'/'))
        names.append(launch.command.first());

    ScriptDigests scripts;
    for (const QString &folder : foldersEnteredBy(words, launch.folder.isEmpty() ? "/" : launch.folder)) {
        for (const QString &name : std::as_const(names)) {
            const QString path = QDir::cleanPath(QDir(folder).filePath(name));
            if (isInside(path, root) && QFileInfo(path).isFile() && !scripts.contains(path))
                scripts.insert(path, digestOfScript(path));
        }
    }
    return scripts;
}

Result<> checkScriptsUnchanged(const ScriptDigests &scripts)
{
    for (const auto &[path, digest] : scripts.asKeyValueRange()) {
        if (digestOfScript(path) != digest) {
            return failure(
                Error::Denied,
                Tr::tr("%1 has changed since you trusted the server, so it was not run.").arg(quotedFromServer(path)));
        }
    }
    return {};
}

} // namespace gatehouse
