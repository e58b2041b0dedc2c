#include "services/gate/PathRules.h"

#include "services/base/Folders.h"

#include <QDir>

#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>
#include <fnmatch.h>

namespace gatehouse {
namespace {

struct PathPolicy {
    QByteArrayList secretNames;
    QByteArrayList harmlessNames;
    QByteArrayList secretPlaces;
    QByteArrayList protectedNames;
    QByteArrayList protectedPlaces;
};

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
    return {.secretNames = listAt("secret.names"),
            .harmlessNames = listAt("secret.harmless_names"),
            .secretPlaces = listAt("secret.places"),
            .protectedNames = listAt("protected.names"),
            .protectedPlaces = listAt("protected.places")};
}

const PathPolicy &pathPolicy()
{
    static const PathPolicy Policy = readPathPolicy();
    return Policy;
}

QString withLinksResolved(const QString &path)
{
    std::error_code error;
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(path.toStdString(), error);
    return error ? path : QString::fromStdString(resolved.native());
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
    for (const QString &place : expanded)
        both << withLinksResolved(place);
    both.removeDuplicates();
    return both;
}

bool isNamed(const QByteArray &name, const QByteArrayList &patterns)
{
    return std::ranges::any_of(patterns, [&name](const QByteArray &pattern) {
        return fnmatch(pattern.constData(), name.constData(), FNM_CASEFOLD) == 0;
    });
}

bool isInAnyPlace(const QString &path, const QStringList &places)
{
    return std::ranges::any_of(places, [&path](const QString &place) { return isInside(path, place); });
}

} // namespace

PathRules::PathRules()
    : m_secretPlaces(expandPlaces(pathPolicy().secretPlaces)),
      m_protectedPlaces(expandPlaces(pathPolicy().protectedPlaces))
{
}

bool PathRules::isSecret(const QString &path) const
{
    const QByteArray name = path.sliced(path.lastIndexOf(u'/') + 1).toUtf8();
    return isInAnyPlace(path, m_secretPlaces) ||
           (isNamed(name, pathPolicy().secretNames) && !isNamed(name, pathPolicy().harmlessNames));
}

QStringList PathRules::protectedNames()
{
    QStringList names;
    for (const QByteArray &name : pathPolicy().protectedNames)
        names.append(QString::fromUtf8(name));
    return names;
}

bool PathRules::isProtected(const QString &path) const
{
    const auto isProtectedName = [](const QByteArray &name) { return isNamed(name, pathPolicy().protectedNames); };
    return isInAnyPlace(path, m_protectedPlaces) || std::ranges::any_of(path.toUtf8().split('/'), isProtectedName);
}

} // namespace gatehouse
