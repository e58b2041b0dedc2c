#pragma once

#include "models/Result.h"

#include <QMap>

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

/// A tool's schema in a form that model providers take. They refuse a whole request over one that they do not.
struct FittedSchema {
    QByteArray parameters;
    QMap<QString, QString> renamed; ///< The server's names of parameters, by the model's.
    bool hadAlternatives = false;   ///< They were merged, so it allows more than the server will.
};

/// The error says why no model could use it.
Result<FittedSchema> fitSchema(const nlohmann::json &schema);

/// `name` in letters, digits, `_` and `-`, at most 64 of them. If it had to be cut, or there is a `distinction`, it
/// ends in a digest.
QString fitName(const QString &name, const QString &distinction = {});

} // namespace gatehouse
