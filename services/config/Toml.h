#pragma once

#include "services/config/Config.h"

namespace gatehouse {

/// One value of a TOML document. Tables, inline ones too, are only the paths to their values.
struct TomlEntry {
    QStringList key;
    QByteArray json;
    int line = 0;
};

/// In the order of their lines. `file` is for the error.
Result<QList<TomlEntry>> readToml(const QString &text, const QString &file);

/// The document with one value set and every other line as it was.
Result<QString> editToml(const QString &text, const SettingChange &change, const QString &file);

/// As a key is written in TOML, with quotes where a part needs them.
QString dottedKey(const QStringList &key);

} // namespace gatehouse
