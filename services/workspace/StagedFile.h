#pragma once

#include "models/Action.h"
#include "models/Result.h"
#include "services/workspace/Posix.h"

namespace gatehouse {

/// New content for a local path, made ready beside it and then renamed over it, so that no reader and no crash ever
/// sees half of it. Where the file system allows, it has no name until then, so that a crash leaves nothing behind.
/// Unless it was moved into place, it is removed again.
class StagedFile {
public:
    explicit StagedFile(QString path);
    ~StagedFile();
    Q_DISABLE_COPY_MOVE(StagedFile)

    /// `state` is a file or a link.
    Result<> stage(const FileState &state);
    Result<> moveIntoPlace();

private:
    Result<> inheritFromOldFile(int descriptor) const;

    QString m_path;
    QByteArray m_stagedPath;
    Descriptor m_file;
    bool m_hasName = false;
};

} // namespace gatehouse
