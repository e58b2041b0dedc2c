#pragma once

#include "services/config/Config.h"

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

/// What a key's value must be.
struct ValueRule {
    enum class Type { Text, Flag, Integer, Dollars, List, Command, Anything };

    Type type = Type::Text;
    qint64 least = 0;
    qint64 most = 0;
    QStringList choices;
};

/// A key that Gatehouse reads. In a pattern, `*` stands for one name and a final `**` for one or more.
struct ConfigKey {
    QString pattern;
    ValueRule rule;
    void (*apply)(Config &config, const QStringList &key, const nlohmann::json &value) = nullptr;
    QString variable;             ///< Without its prefix.
    QByteArray fallback = "null"; ///< The default, as JSON.
};

const QList<ConfigKey> &configKeys();

bool matchesPattern(const QStringList &key, const QString &pattern);

/// Why this key is ignored although it is understood, or an empty string.
QString reasonToIgnore(const QStringList &key, const nlohmann::json &value);

/// Whether it is dcode's, for a feature that Gatehouse does not have.
bool isForeignKey(const QStringList &key);

/// The key that was most likely meant, or an empty string.
QString nearestKey(const QStringList &key);

} // namespace gatehouse
