#pragma once

#include "services/tools/Glob.h"

#include <QList>

namespace gatehouse {

/// The rules of the .gitignore files on the way to a folder. Cheap to copy. libgit2 can only apply rules to a folder
/// on this computer.
class IgnoreRules {
public:
    struct Source {
        QString folder;
        QByteArray text;
    };

    /// Adds the rules of a file, which outweigh those so far. `folder` is where they apply.
    void add(const QString &folder, const QByteArray &text);

    /// `path` lies under every folder given so far. Whether a folder above it is ignored is not considered.
    bool ignores(const QString &path, bool isFolder) const;

    /// What was added, in order, from which the same rules can be made again.
    const QList<Source> &sources() const { return m_sources; }

private:
    struct Rule {
        Glob glob;
        QString start; ///< What every match starts and ends with, which is far cheaper to test than `glob`.
        QString end;
        qsizetype folderLength = 0;
        bool matchesPath = false; ///< Rather than the last name.
        bool foldersOnly = false;
        bool negated = false;
    };

    void addRule(qsizetype folderLength, QString line);

    QList<Rule> m_rules;
    QList<Source> m_sources;
};

} // namespace gatehouse
