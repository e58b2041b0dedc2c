#include "services/gate/PathRules.h"

#include "services/base/Folders.h"
#include "services/workspace/Paths.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>

namespace gatehouse {
namespace {

constexpr qsizetype MostEntriesInFolder = 100000;

struct PathPolicy {
    QRegularExpression secretNames;
    QRegularExpression harmlessNames;
    QByteArrayList secretPlaces;
    QRegularExpression protectedNames;
    QByteArrayList protectedPlaces;
};

/// As one expression, since a scan tests every file of a project.
QRegularExpression anyOfNames(const QByteArrayList &patterns)
{
    QStringList choices;
    for (const QByteArray &pattern : patterns)
        choices << QRegularExpression::escape(QString::fromUtf8(pattern)).replace("\\*", ".*");
    return QRegularExpression(QRegularExpression::anchoredPattern(choices.join(u'|')),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::DotMatchesEverythingOption);
}

PathPolicy readPathPolicy()
{
    // The file is part of the build, so a fault in it is fatal: an empty list would fail open.
    const toml::table table = toml::parse(embeddedFile("policy/paths.toml").toStdString());
    const auto listAt = [&table](const char *key) {
        const toml::array *values = table.at_path(key).as_array();
        if (values == nullptr)
            qFatal("policy/paths.toml lacks the list %s.", key);
        QByteArrayList list;
        for (const toml::node &value : *values)
            list.append(QByteArray::fromStdString(value.value_or(std::string())));
        return list;
    };
    return {.secretNames = anyOfNames(listAt("secret.names")),
            .harmlessNames = anyOfNames(listAt("secret.harmless_names")),
            .secretPlaces = listAt("secret.places"),
            .protectedNames = anyOfNames(listAt("protected.names")),
            .protectedPlaces = listAt("protected.places")};
}

const PathPolicy &pathPolicy()
{
    static const PathPolicy Policy = readPathPolicy();
    return Policy;
}

/// The places share most of their folders, which `known` spares a second look.
QString withLinksResolved(const QString &path, QHash<QString, QString> &known)
{
    if (const auto found = known.constFind(path); found != known.cend())
        return *found;
    const bool hasParent = path.size() > 1 && path.startsWith(u'/');
    QString resolved = hasParent ? childOf(withLinksResolved(parentOf(path), known), nameOf(path)) : path;
    std::error_code error;
    if (!hasParent || std::filesystem::is_symlink(resolved.toStdString(), error)) {
        const std::filesystem::path target = std::filesystem::weakly_canonical(resolved.toStdString(), error);
        resolved = error ? resolved : QString::fromStdString(target.native());
    }
    known.insert(path, resolved);
    return resolved;
}

/// Each place as written and as resolved, since dotfiles are often links into a repository.
QStringList expandPlaces(const QByteArrayList &places)
{
    const QMap<QString, QString> starts{
        {"~", QDir::homePath()}, {"$CONFIG", configFolder()}, {"$DATA", dataFolder()}, {"$STATE", stateFolder()}};
    QStringList expanded;
    for (const QByteArray &written : places) {
        const QString place = QString::fromUtf8(written);
        const QString start = place.section(u'/', 0, 0);
        expanded << QDir::cleanPath(starts.value(start) + place.sliced(start.size()));
    }
    for (const QFileInfo &entry : QDir(configFolder()).entryInfoList(QDir::Files | QDir::Hidden)) {
        if (entry.isSymLink())
            expanded << entry.filePath();
    }

    QStringList both = expanded;
    QHash<QString, QString> known;
    for (const QString &place : expanded)
        both << withLinksResolved(place, known);
    both.removeDuplicates();
    return both;
}

bool isNamed(const QString &name, const QRegularExpression &names)
{
    // Half a surrogate pair would fail the match, and so must be replaced as it is on the disk.
    return names.match(name.isValidUtf16() ? name : QString::fromUtf8(name.toUtf8())).hasMatch();
}

bool isInAnyPlace(const QString &path, const QStringList &places)
{
    return std::ranges::any_of(places, [&path](const QString &place) { return isInside(path, place); });
}

bool isSecretName(const QString &name)
{
    return isNamed(name, pathPolicy().secretNames) && !isNamed(name, pathPolicy().harmlessNames);
}

bool isProtectedName(const QString &name)
{
    return isNamed(name, pathPolicy().protectedNames);
}

/// The nearest folder at or above the working folder that holds `.git`; empty if there is none.
QString repositoryAround(const WorkspaceReader &files)
{
    for (QString folder = files.folder(); folder.size() > 1; folder = parentOf(folder)) {
        if (files.stat(childOf(folder, ".git")).value_or(FileInfo()).type != FileState::Type::Missing)
            return folder;
    }
    return {};
}

QStringList linksUpTo(const QString &top, const WorkspaceReader &files)
{
    QStringList links;
    for (QString folder = files.folder();; folder = parentOf(folder)) {
        const Listing listing =
            files.list(folder, WorkspaceReader::Depth::Links, MostEntriesInFolder).value_or(Listing());
        for (const FileInfo &entry : listing.entries) {
            if (entry.type == FileState::Type::Link)
                links.append(entry.path);
        }
        if (top.isEmpty() || folder == top)
            return links;
    }
}

} // namespace

PathRules::PathRules()
    : m_secretPlaces(expandPlaces(pathPolicy().secretPlaces)),
      m_protectedPlaces(expandPlaces(pathPolicy().protectedPlaces))
{
}

PathRules::PathRules(const WorkspaceReader &files) : PathRules(PathRules().within(files)) {}

PathRules PathRules::within(const WorkspaceReader &files) const
{
    PathRules rules = *this;
    rules.m_repository = repositoryAround(files);
    rules.m_secretTargets.clear();
    rules.m_protectedTargets.clear();
    for (const QString &link : linksUpTo(rules.m_repository, files)) {
        const bool secret = isSecretName(nameOf(link));
        if (!secret && !isProtectedName(nameOf(link)))
            continue;
        if (const Result<QString> target = files.resolve(link))
            (secret ? rules.m_secretTargets : rules.m_protectedTargets).append(*target);
    }
    return rules;
}

bool PathRules::isSecret(const QString &path) const
{
    // The user's memory lies among their settings, and the model has it in its prompt.
    const bool isMemory = path.endsWith("/AGENTS.md") && isInside(path, configFolder());
    return (!isMemory && isInAnyPlace(path, m_secretPlaces)) || m_secretTargets.contains(path) ||
           isSecretName(path.sliced(path.lastIndexOf(u'/') + 1));
}

bool PathRules::isProtected(const QString &path) const
{
    const bool inRepository = !m_repository.isEmpty() && isInside(path, m_repository);
    const QString named = inRepository ? path.sliced(m_repository.lastIndexOf(u'/')) : path;
    return isInAnyPlace(path, m_protectedPlaces) || isInAnyPlace(path, m_protectedTargets) ||
           std::ranges::any_of(named.split(u'/'), isProtectedName);
}

} // namespace gatehouse
