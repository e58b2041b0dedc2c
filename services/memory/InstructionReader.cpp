#include "services/memory/InstructionReader.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"
#include "services/workspace/Paths.h"

#include <QDir>
#include <QFileInfo>

namespace gatehouse {
namespace {

constexpr qint64 LargestInstructionFile = qint64{10} << 20U;

Result<QString> decodeInstructions(const QByteArray &bytes)
{
    const QByteArray encoding = guessEncoding(bytes);
    if (encoding.isEmpty())
        return failure(Error::Invalid, Tr::tr("It is not text."));
    return withLineFeeds(decodeText(bytes, encoding)).replace('\r', '\n');
}

} // namespace

InstructionReader::InstructionReader(const QString &folder, QStringList alsoAllowed)
    : m_host(folder), m_root(projectRoot(m_host.folder())), m_alsoAllowed(std::move(alsoAllowed))
{
}

Result<QString> InstructionReader::locate(const QString &name, Owner owner, const QString &skillFolder) const
{
    return m_host.resolve(name).and_then([&](const QString &path) -> Result<QString> {
        if (isOffLimits(path, owner, skillFolder))
            return failure(Error::Denied, Tr::tr("It leads to the secret file %1.").arg(path));
        if (owner == Owner::Project && !isInBounds(path))
            return failure(Error::Denied, Tr::tr("It leads out of the project, to %1.").arg(path));
        return path;
    });
}

Result<QString> InstructionReader::read(const QString &name, Owner owner, const QString &skillFolder) const
{
    return locate(name, owner, skillFolder)
        .and_then([this](const QString &path) { return m_host.read(path, LargestInstructionFile); })
        .map_error([](const Error &error) {
            return error.kind == Error::TooLarge ? Error{error.kind, Tr::tr("It is larger than 10 MiB.")} : error;
        })
        .and_then(decodeInstructions);
}

/// The user's own files lie among Gatehouse's secret ones, and are meant to be read all the same.
bool InstructionReader::isOffLimits(const QString &path, Owner owner, const QString &skillFolder) const
{
    const PathRules &paths = m_paths ? *m_paths : m_paths.emplace(m_host);
    if (!paths.isSecret(path))
        return false;
    if (owner == Owner::Project || paths.isSecret('/' + nameOf(path)))
        return true;
    const bool isInSecretSkill =
        !skillFolder.isEmpty() && isInside(path, skillFolder) && paths.isSecret(parentOf(skillFolder));
    return !isInSecretSkill && !path.endsWith(".md", Qt::CaseInsensitive);
}

bool InstructionReader::isInBounds(const QString &path) const
{
    return isInside(path, m_root) || std::ranges::any_of(m_alsoAllowed, [&path](const QString &written) {
               const QString folder = written.startsWith("~/") ? QDir::home().filePath(written.sliced(2)) : written;
               // A relative one would mean something else in each project.
               const QString resolved = folder.startsWith('/') ? QFileInfo(folder).canonicalFilePath() : QString();
               return !resolved.isEmpty() && isInside(path, resolved);
           });
}

bool isPresent(const QString &path)
{
    const QFileInfo entry(path);
    return entry.exists() || entry.isSymLink();
}

QString leftOut(const QString &file, const Error &error)
{
    return Tr::tr("%1 was left out. %2").arg(file, error.message);
}

} // namespace gatehouse
