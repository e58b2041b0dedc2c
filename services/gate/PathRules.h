#pragma once

#include <QStringList>

namespace gatehouse {

/// Which files are secret and which are protected, from resources/policy/paths.toml. Paths are absolute and resolved.
class PathRules {
public:
    /// Blocking: resolves the home folder and Gatehouse's own.
    PathRules();

    /// Reading it asks, and searches leave it out.
    bool isSecret(const QString &path) const;
    /// No rule approves a write there.
    bool isProtected(const QString &path) const;
    /// The names that are protected in any folder.
    static QStringList protectedNames();

private:
    QStringList m_secretPlaces;
    QStringList m_protectedPlaces;
};

} // namespace gatehouse
