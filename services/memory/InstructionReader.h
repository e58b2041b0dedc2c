#pragma once

#include "services/gate/PathRules.h"
#include "services/workspace/LocalWorkspace.h"

#include <optional>

namespace gatehouse {

enum class Owner { User, Project };

/// Reads the files that instruct the model. They are always read on this computer, out of a sandbox's reach, and a link
/// among them must not give away a secret or, from a project, a file that lies elsewhere. Blocking, and for one thread.
class InstructionReader {
public:
    /// `folder` is a thread's. A project's links may also lead into `alsoAllowed`.
    explicit InstructionReader(const QString &folder, QStringList alsoAllowed = {});

    QString folder() const { return m_host.folder(); }
    const QString &root() const { return m_root; }
    const WorkspaceReader &files() const { return m_host; }

    /// The resolved path, which need not exist. `skillFolder` is for one of a skill's files.
    Result<QString> locate(const QString &name, Owner owner, const QString &skillFolder = {}) const;
    /// However it was saved, with `\n` for each line ending. The error does not name the file.
    Result<QString> read(const QString &name, Owner owner, const QString &skillFolder = {}) const;

private:
    bool isOffLimits(const QString &path, Owner owner, const QString &skillFolder) const;
    bool isInBounds(const QString &path) const;

    LocalWorkspace m_host;
    QString m_root;
    QStringList m_alsoAllowed;
    mutable std::optional<PathRules> m_paths; ///< Made for the first file, which most users do not have.
};

/// True of a broken link too, so that it is reported.
bool isPresent(const QString &path);

/// The sentence for a file that could not be read.
QString leftOut(const QString &file, const Error &error);

} // namespace gatehouse
