#pragma once

#include "services/extensions/ProjectTrust.h"
#include "services/hooks/HookList.h"

// All of these block.

namespace gatehouse {

/// One hooks.json, and whether its hooks may run.
struct HookFile {
    enum class Standing { Own, Trusted, TrustedByFlag, New, Changed, Declined };

    QString path;
    HookList list;
    Standing standing = Standing::Own;
    // For a project's file.
    Trustable trustable; ///< Its commands, its text, and that of the scripts.
    QStringList scripts;
    QStringList lapsedGuards; ///< If it has changed: the matchers of the guards that it had when it was trusted.

    bool isProjects() const { return standing != Standing::Own; }
    bool runs() const { return standing <= Standing::TrustedByFlag; }
    /// The tools that the user counts on it to guard, and that it cannot: an entry is broken, or the trust has lapsed.
    QList<HookMatcher> unguarded() const;
    QString describeStanding() const;
};

/// The project's first, among them one that is gone with guards that the user trusted. `root` is a projectRoot().
QList<HookFile> readHookFiles(const QString &root);
QList<HookFile> readOwnHookFiles();
/// A project's file as it is now. If that no longer has the user's trust, the old one is returned as Changed.
HookFile recheckHookFile(const HookFile &file);
QList<Trustable> hookTrustables(const QString &root);

/// For `--trust-project-hooks`. It holds for this process, and for the content that the first call finds.
void trustHooksAsTheyAre(const QString &root);

} // namespace gatehouse
