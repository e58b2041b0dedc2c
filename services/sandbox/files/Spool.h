#pragma once

#include "services/sandbox/providers/SandboxProvider.h"

#include <QTemporaryFile>

namespace gatehouse {

/// Holds what a sandbox sends, in Gatehouse's own data, since /tmp may be memory. It goes when this does.
class Spool {
public:
    static Result<std::unique_ptr<Spool>> open();

    QFile &file() { return m_file; }

private:
    QTemporaryFile m_file;
};

/// Writes to an open file. It fails as TooLarge beyond `limit`, and before the disk is full.
ByteSink sinkIntoFile(QFile &file, qint64 limit = std::numeric_limits<qint64>::max());

} // namespace gatehouse
