#pragma once

#include <QString>

namespace gatehouse {

/// For good: from here on this process can compute, and use its standard streams, and nothing else. SIGPROF ends it
/// after that much processor time, and it is given that much more memory than it has now.
/// Says what could not be set up, or nothing.
QString confineThisProcess(qint64 milliseconds, qint64 mebibytes);

} // namespace gatehouse
