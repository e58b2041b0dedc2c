#pragma once

#include "models/Result.h"

#include <QList>

#include <optional>
#include <stop_token>

// API keys that the user has saved: in the system keychain, or in a private file where none runs. All calls block.
// To save a key for a provider, use saveKey() of services/llm/Discovery.h, which knows the provider's address.

namespace gatehouse {

enum class KeyPlace { Keychain, File };

/// What is known of a saved key without opening the keychain.
struct StoredKey {
    QString provider;
    QString origin; ///< The scheme, host and port that it was saved for. It is sent nowhere else.
    KeyPlace place = KeyPlace::File;
};

/// The private file that lists the saved keys, and holds those that no keychain took.
QString keyFile();

Result<QList<StoredKey>> storedKeys();

/// Waits while the keychain asks the user to unlock it.
Result<QString> readStoredKey(const QString &provider, std::stop_token stop = {});

/// Replaces any earlier key of this provider, and says where the new one went.
Result<KeyPlace> storeKey(const QString &provider, const QString &origin, const QString &key,
                          std::stop_token stop = {});

/// Error::NotFound if none is saved.
Result<> removeStoredKey(const QString &provider, std::stop_token stop = {});

} // namespace gatehouse
