#pragma once

#include "services/snapshots/IgnoreRules.h"
#include "services/workspace/Workspace.h"

namespace gatehouse {

inline constexpr qint64 LargestRuleFile = qint64{1} << 20;

/// What a repository says about the files under its root, read through a workspace.
struct Checkout {
    IgnoreRules rules;   ///< The user's and those of info/exclude, but of no .gitignore.
    QStringList tracked; ///< Absolute, and sorted.
};

/// `root` holds `.git`. A part that is missing or damaged counts as empty.
Checkout readCheckout(const WorkspaceReader &files, const QString &root);

/// As above for the repository that `folder` lies inside, with the .gitignore files above that folder.
Checkout readEnclosingCheckout(const WorkspaceReader &files, const QString &folder);

/// Empty if the folder has none.
QByteArray readIgnoreFile(const WorkspaceReader &files, const QString &folder);

} // namespace gatehouse
