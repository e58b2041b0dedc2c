#pragma once

#include <QStringList>

#include <nlohmann/json_fwd.hpp>

// What to tell the user about a key of config.toml that has no effect.

namespace gatehouse {

/// Why this key is ignored although it is understood, or an empty string. `providers` are those that exist.
QString reasonToIgnore(const QStringList &key, const nlohmann::json &value, const QStringList &providers);

/// Whether it is dcode's, for a feature that Gatehouse does not have.
bool isForeignKey(const QStringList &key);

/// The key that was most likely meant, or an empty string.
QString nearestKey(const QStringList &key);

} // namespace gatehouse
