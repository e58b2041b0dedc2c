#include "services/sandbox/files/LibArchive.h"

#include "models/Tr.h"

#include <QLibrary>

namespace gatehouse {
namespace {

QLibrary &libArchive()
{
    // The version of the interface that all releases of libarchive 3 share.
    static constexpr int Interface = 13;
    static_assert(ARCHIVE_VERSION_NUMBER / 1'000'000 == 3);
    static QLibrary library("archive", Interface);
    return library;
}

} // namespace

Result<> loadLibArchive()
{
    static const bool isLoaded = libArchive().load();
    if (isLoaded)
        return {};
    // Error::NotFound would be taken to mean the sandbox.
    return failure(Error::Io, Tr::tr("Sandboxes need libarchive. Install it. %1").arg(libArchive().errorString()));
}

void *libArchiveFunction(const char *name)
{
    const QFunctionPointer function = loadLibArchive() ? libArchive().resolve(name) : nullptr;
    if (function == nullptr)
        qFatal("Cannot find %s. %s", name, qPrintable(libArchive().errorString()));
    return reinterpret_cast<void *>(function);
}

} // namespace gatehouse
