#pragma once

#include <QStringList>

namespace gatehouse {

class WorkspaceReader;

/// Which files are secret and which are protected, from resources/policy/paths.toml. Paths are absolute and resolved.
class PathRules {
public:
    /// What holds in every project. Blocking: resolves the home folder and Gatehouse's own.
    PathRules();
    /// Also what holds in that workspace; see within().
    explicit PathRules(const WorkspaceReader &files);

    /// These rules for the workspace as it is now. Where a secret or protected name is a link, in the working folder or
    /// above it in the repository, its target counts too. Names above the repository's root protect nothing inside it.
    PathRules within(const WorkspaceReader &files) const;

    /// Reading it asks, and searches leave it out.
    bool isSecret(const QString &path) const;
    /// No rule approves a write there.
    bool isProtected(const QString &path) const;
    /// The files and folders that are secret whatever they hold.
    const QStringList &secretPlaces() const { return m_secretPlaces; }

private:
    QStringList m_secretPlaces;
    QStringList m_protectedPlaces;
    QStringList m_secretTargets;
    QStringList m_protectedTargets;
    QString m_repository;
};

} // namespace gatehouse
