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

} // namespace gatehouse
