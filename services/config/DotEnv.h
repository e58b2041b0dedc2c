#pragma once

#include <QMap>
#include <QStringList>

// The user's own `.env`, in dcode's folder and in Gatehouse's. A project's is never read. All of this blocks.

namespace gatehouse {

struct DotEnv {
    QMap<QString, QString> values;
    QStringList warnings; ///< Each names its file and line.
};

/// A file with a fault gives nothing, since a key without its address could go to the wrong server.
DotEnv parseDotEnv(const QString &text, const QString &file);

/// Both files. Gatehouse's own has the last word.
DotEnv readDotEnv();

/// Sets the variables that are not set already. Call it before any other thread starts.
void adoptDotEnv();

/// Those that came from the files and are named like a secret, whatever has become of the files since.
QStringList dotEnvSecrets();

} // namespace gatehouse
