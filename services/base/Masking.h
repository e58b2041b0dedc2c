#pragma once

#include <QString>

namespace gatehouse {

/// From now on, maskSecrets() hides this value throughout the process. Values too short to be keys are ignored.
void registerSecret(const QString &value);
/// For a value that is known to be a secret, such as a password, however unlike a key it is.
void registerSecret(const QString &value, qsizetype shortest);

/// What stands in a secret's place.
inline constexpr QLatin1String SecretMask("[masked key]");

/// Hides the values of known keys, and nothing else. Applied to all that the agent reads, which must otherwise stay
/// exact.
QString maskSecrets(QString text);

/// For text that something else has already cut: also hides a piece of a known key at either end.
QString maskCutSecrets(QString text);

/// Also hides whatever is shaped like a token, a private key or a password in a URL. For the classifier, logs and
/// exports, and never for text that could be written back to a file. JSON stays JSON.
QString redactSecrets(QString text);

} // namespace gatehouse
