#pragma once

#include "models/sandbox/NetworkPolicy.h"

#include <QMap>

namespace gatehouse {

/// The content of resources/policy/sandbox.toml.
struct SandboxPolicy {
    QStringList systemPaths;
    QStringList etcPatterns;
    QMap<QString, QString> toolchainVariables; ///< By the folder's name.
    QStringList generatedFolders;
    QStringList generatedMarkers;
    QStringList venvParts;
    QList<HostPreset> presets;
};

const SandboxPolicy &sandboxPolicy();

} // namespace gatehouse
