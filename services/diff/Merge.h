#pragma once

#include "models/Action.h"

namespace gatehouse {

struct Merged {
    FileState state; ///< With conflict markers, unless it is clean.
    bool isClean = false;
};

/// Makes both sides' changes to `base`, line by line. Nothing unless all three are text. The labels go into markers.
std::optional<Merged> mergeFiles(const FileState &base, const FileState &ours, const FileState &theirs,
                                 const char *ourLabel = "", const char *theirLabel = "");

} // namespace gatehouse
