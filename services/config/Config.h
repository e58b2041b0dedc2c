#pragma once

#include "models/Result.h"

#include <QStringList>

namespace gatehouse {

/// The user's settings: environment over config.toml over defaults. Nothing in a project contributes.
struct Config {
    QStringList shellAllowList; ///< Entries as `-S` takes them.
    int recursionLimit = 2000;

    QStringList warnings; ///< Unknown and ignored keys, each as a sentence that names its line.
};

/// Blocking. A missing file is no error; a broken one is, with its path and line.
Result<Config> loadConfig();

} // namespace gatehouse
