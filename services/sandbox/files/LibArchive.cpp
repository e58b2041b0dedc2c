#include "services/sandbox/files/LibArchive.h"

#include <QLibrary>

namespace gatehouse {

void *libArchiveFunction(const char *name)
{
    // The version of the interface that all releases of libarchive 3 share.
    static constexpr int Interface = 13;
    static_assert(ARCHIVE_VERSION_NUMBER / 1'000'000 == 3);

    static QLibrary library("archive", Interface);
    static const bool isLoaded = library.load();
    const QFunctionPointer function = isLoaded ? library.resolve(name) : nullptr;
    if (function == nullptr)
        qFatal("Sandboxes need libarchive. Install it. %s", qPrintable(library.errorString()));
    return reinterpret_cast<void *>(function);
}

} // namespace gatehouse
