#pragma once

#include "models/Result.h"
#include "models/sandbox/SandboxRecord.h"

#include <QLockFile>

#include <memory>
#include <stop_token>

namespace gatehouse {

/// A scratch copy of the tour's sample project. Blocking.
class TourFolder {
public:
    /// Gives the project's folder.
    Result<QString> create();
    /// A `local` sandbox with a copy of the project and no network.
    Result<SandboxRecord> createSandbox(const std::stop_token &stop) const;
    /// Along with its threads, rules and sandboxes.
    void remove();

private:
    QString m_folder;
    std::unique_ptr<QLockFile> m_lock;
};

/// Whether this is the project of a tour, and so none of the user's. Does no I/O.
bool isTourFolder(const QString &folder);

/// Blocking. Removes what a tour left there when its program was killed. One that is still being taken stays.
void removeAbandonedTour(const QString &folder);

} // namespace gatehouse
