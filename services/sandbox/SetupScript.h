#pragma once

#include "models/Result.h"

#include <QStringList>

namespace gatehouse {

/// A `${NAME}` of a setup script that this computer's environment fills in.
struct SetupVariable {
    QString name;
    QString value; ///< Not to be shown if it is secret.
    bool secret = false;
    bool permitted = false; ///< A secret one is sent only then: `sandboxes.pass_env` names it, or the user ticks it.
};

/// A script as the user reviews it. What runs is made from this value, never from the file again.
struct SetupScript {
    QString path;         ///< Absolute, as it was named.
    QString resolvedPath; ///< With links resolved.
    QString text;         ///< With LF line endings, and not yet expanded.
    QList<SetupVariable> variables;

    /// Error::Denied, naming them, if it needs secrets that are not permitted.
    Result<QString> expanded() const;
    /// What must be masked once it has run: each secret value, and the parts of one that give it away.
    QStringList secretValues() const;
    bool comesFrom(const QString &project) const;
};

/// Blocking. Takes any common encoding and line ending. A relative path starts at the current folder.
Result<SetupScript> readSetupScript(const QString &path, const QStringList &permittedNames);

} // namespace gatehouse
