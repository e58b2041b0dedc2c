#pragma once

#include "models/sandbox/SandboxSpec.h"

#include <functional>

namespace gatehouse {

/// What a built-in provider remembers of one sandbox.
struct ShelvedSandbox {
    SandboxSpec spec;
    QString folder;
    QList<RefusedHost> refused; ///< The latest first.
};

/// One private folder for each sandbox of a provider, with its record. Safe across threads and processes.
class SandboxShelf {
public:
    explicit SandboxShelf(const QString &provider);

    /// The provider's own folder, which holds those of its sandboxes among others.
    const QString &root() const { return m_root; }
    /// `id` has passed checkSandboxName().
    QString folderOf(const QString &id) const;
    QStringList ids() const;

    bool has(const QString &id) const;
    /// Error::NotFound if there is none.
    Result<ShelvedSandbox> read(const QString &id) const;
    Result<> write(const ShelvedSandbox &sandbox) const;
    Result<> change(const QString &id, const std::function<void(ShelvedSandbox &)> &edit) const;
    /// Removes the record, and leaves the folder.
    Result<> forget(const QString &id) const;

private:
    QString recordOf(const QString &id) const;

    QString m_root;
};

} // namespace gatehouse
