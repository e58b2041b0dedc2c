#include "services/memory/Memory.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/extensions/ExtensionFolders.h"
#include "services/memory/NamedAgents.h"
#include "services/workspace/Paths.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gatehouse {
namespace {

constexpr qsizetype MostMemoryCharacters = 64000;

QStringList memoryFilesIn(const QStringList &folders)
{
    QStringList files;
    for (const QString &folder : folders) {
        if (const QString usual = childOf(folder, "AGENTS.md"); isPresent(usual))
            files.append(usual);
        else if (const QString other = childOf(folder, "CLAUDE.md"); isPresent(other))
            files.append(other);
    }
    return files;
}

/// From `top` down to `folder`, which lies in it.
QStringList foldersDownTo(QString folder, const QString &top)
{
    QStringList folders{folder};
    while (folder.size() > top.size()) {
        folder = parentOf(folder);
        folders.prepend(folder);
    }
    return folders;
}

/// The fence that is open after `text`, if any, given the one that was open before it.
QString fenceAfter(const QString &text, QString open)
{
    static const QRegularExpression Fence(R"(`{3,}|^\h*\K~{3,})", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &fence : Fence.globalMatch(text)) {
        if (open.isEmpty())
            open = fence.captured();
        else if (fence.capturedView().startsWith(open))
            open.clear();
    }
    return open;
}

/// One that stands in code is an example, and stays.
QString withoutComments(const QString &text)
{
    const QLatin1StringView opening("<!--");
    const QLatin1StringView closing("-->");
    QString kept;
    QString fence;
    qsizetype ticksInLine = 0;
    qsizetype from = 0;
    for (qsizetype start = text.indexOf(opening); start >= 0; start = text.indexOf(opening, from)) {
        const QStringView before = QStringView(text).sliced(from, start - from);
        const qsizetype lineStart = before.lastIndexOf(u'\n') + 1;
        fence = fenceAfter(before.toString(), fence);
        ticksInLine = (lineStart > 0 ? 0 : ticksInLine) + before.sliced(lineStart).count(u'`');
        const bool isCode = !fence.isEmpty() || ticksInLine % 2 == 1;
        const qsizetype end = isCode ? start : text.indexOf(closing, start);
        if (end < 0)
            break;
        kept.append(before).append(isCode ? opening : QLatin1StringView());
        from = end + (isCode ? opening : closing).size();
    }
    return kept.append(QStringView(text).sliced(from));
}

} // namespace

QList<MemoryFile> standingMemory(const InstructionReader &reader, const QString &agent)
{
    QList<MemoryFile> memory;
    QStringList seen;
    const auto add = [&](const QStringList &folders, Owner owner) {
        for (const QString &path : memoryFilesIn(folders)) {
            const QString resolved = reader.files().resolve(path).value_or(path);
            if (!seen.contains(resolved))
                memory.append(readMemory(reader, path, owner));
            seen.append(resolved);
        }
    };
    add(agentFolders(agent), Owner::User);
    add(projectExtensionFolders(reader.root()) + foldersDownTo(reader.folder(), reader.root()), Owner::Project);
    return memory;
}

QStringList nestedMemoryFiles(const InstructionReader &reader, const QString &path)
{
    // Under these, an AGENTS.md defines a subagent or speaks for somebody else's package.
    static const QStringList Foreign{".git",    ".gatehouse",   ".deepagents",  ".agents",
                                     ".claude", "node_modules", "site-packages"};
    if (!isInside(path, reader.root()))
        return {};
    QStringList folders;
    for (const QString &folder : foldersDownTo(path, reader.root())) {
        if (isInside(reader.folder(), folder))
            continue;
        if (Foreign.contains(nameOf(folder)) || !QFileInfo(folder).isDir())
            break;
        folders.append(folder);
    }
    return memoryFilesIn(folders);
}

MemoryFile readMemory(const InstructionReader &reader, const QString &path, Owner owner)
{
    const Result<QString> read = reader.read(path, owner);
    if (!read)
        return {path, owner, {}, leftOut(path, read.error())};
    const QString text = maskSecrets(withoutComments(*read)).trimmed();
    if (text.size() <= MostMemoryCharacters)
        return {path, owner, text};
    return {path, owner, text.left(MostMemoryCharacters),
            Tr::tr("Only the first %1 characters of %2 are given to the model.")
                .arg(QString::number(MostMemoryCharacters), path)};
}

QString describeState(const MemoryFile &file)
{
    if (file.problem.isEmpty())
        return file.text.isEmpty() ? Tr::tr("Empty") : Tr::tr("In force");
    return file.text.isEmpty() ? Tr::tr("Left out") : Tr::tr("Cut short");
}

QString memoryFileToExtend(const InstructionReader &reader, const QString &agent, Owner owner)
{
    const QStringList folders =
        owner == Owner::User ? agentFolders(agent) : projectExtensionFolders(reader.root()) << reader.root();
    const QStringList present = memoryFilesIn(folders);
    return present.isEmpty() ? childOf(folders.value(folders.size() - 1), "AGENTS.md") : present.last();
}

} // namespace gatehouse
