#pragma once

#include "models/Result.h"

#include <archive.h>
#include <archive_entry.h>

/// A function of libarchive, as in LIBARCHIVE(archive_read_new)(). The library is loaded at the first call: it brings
/// six others, which would add a tenth to every launch, and only sandboxes need it.
#define LIBARCHIVE(function) reinterpret_cast<decltype(&(function))>(gatehouse::libArchiveFunction(#function))

namespace gatehouse {

/// Call it before a sandbox is made or opened, to find out whether the library is installed.
Result<> loadLibArchive();

/// Ends the program if the library is not installed, as the dynamic loader would have.
void *libArchiveFunction(const char *name);

} // namespace gatehouse
