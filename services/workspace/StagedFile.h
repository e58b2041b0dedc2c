#pragma once

#include "models/Action.h"
#include "models/Result.h"

namespace gatehouse {

/// New content for a local path, made ready beside it and then renamed over it, so that no reader and no crash ever
/// sees half of it. Unless it was moved into place, it is removed again.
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
    bool m_isStaged = false;
};

} // namespace gatehouse
