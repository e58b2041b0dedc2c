#include "services/config/KeyStore.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/base/Log.h"
#include "services/base/Masking.h"
#include "services/config/Keychain.h"
#include "services/config/PrivateFile.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

constexpr int KeyFileVersion = 1;

/// By provider: {"origin": …}, with "key" too unless the keychain has it.
Result<Json> readKeyEntries()
{
    if (!QFileInfo::exists(keyFile()))
        return Json::object();
    const Result<QByteArray> bytes = readSettingsFile(keyFile());
    if (!bytes)
        return failure(bytes.error());
    const Json file = parseJson(*bytes);
    if (integerOf(file, "version") > KeyFileVersion)
        return failure(Error::Invalid, Tr::tr("%1 is from a newer Gatehouse. Update to use it.").arg(keyFile()));
    const Json &entries = memberOf(file, "keys");
    if (!entries.is_object())
        return failure(Error::Invalid, Tr::tr("%1 is damaged. Remove it, and save your keys again.").arg(keyFile()));
    for (const Json &entry : entries)
        registerSecret(textOf(entry, "key"));
    return entries;
}

/// Null removes the entry.
Result<> writeKeyEntry(const QString &provider, const Json &entry)
{
    const auto lock = lockSettingsFile(keyFile());
    if (!lock)
        return failure(lock.error());
    Result<Json> entries = readKeyEntries();
    if (!entries)
        return failure(entries.error());
    if (entry.is_null())
        entries->erase(provider.toStdString());
    else
        (*entries)[provider.toStdString()] = entry;
    return writeSettingsFile(keyFile(), dumpJson({{"version", KeyFileVersion}, {"keys", *entries}}, 2) + '\n');
}

Result<Json> readKeyEntry(const QString &provider)
{
    return readKeyEntries().and_then([&provider](const Json &entries) -> Result<Json> {
        const Json &entry = memberOf(entries, provider.toStdString());
        if (entry.is_null())
            return failure(Error::NotFound, Tr::tr("No key is saved for %1.").arg(provider));
        return entry;
    });
}

KeyPlace placeOfKey(const Json &entry)
{
    return entry.contains("key") ? KeyPlace::File : KeyPlace::Keychain;
}

Error explainKeychainError(const Error &error, const QString &provider)
{
    if (error.kind == Error::Cancelled)
        return error;
    return {Error::Auth, Tr::tr("The key for %1 is in the system keychain, which failed: %2. Unlock the keychain, or "
                                "save the key again with \"gatehouse auth set %1\".")
                             .arg(provider, error.message)};
}

} // namespace

QString keyFile()
{
    return dataFolder() + "/keys.json";
}

Result<QList<StoredKey>> storedKeys()
{
    return readKeyEntries().map([](const Json &entries) {
        QList<StoredKey> keys;
        for (const auto &item : entries.items())
            keys.append({QString::fromStdString(item.key()), textOf(item.value(), "origin"), placeOfKey(item.value())});
        return keys;
    });
}

Result<QString> readStoredKey(const QString &provider, std::stop_token stop)
{
    const Result<Json> entry = readKeyEntry(provider);
    if (!entry)
        return failure(entry.error());
    if (placeOfKey(*entry) == KeyPlace::File)
        return textOf(*entry, "key");
    Result<QString> key = askKeychain("read", provider + ' ' + textOf(*entry, "origin"), {}, stop);
    if (!key)
        return failure(explainKeychainError(key.error(), provider));
    registerSecret(*key);
    return key;
}

Result<KeyPlace> storeKey(const QString &provider, const QString &origin, const QString &key, std::stop_token stop)
{
    registerSecret(key);
    const Result<Json> earlier = readKeyEntry(provider);
    if (!earlier && earlier.error().kind != Error::NotFound)
        return failure(earlier.error());

    // The origin is part of the keychain's name for it, so that no entry can come to stand for another host's key.
    Json entry{{"origin", origin}};
    if (const Result<QString> written = askKeychain("write", provider + ' ' + origin, key, stop); !written) {
        if (written.error().kind == Error::Cancelled)
            return failure(written.error());
        logInfo("The keychain took no key, so it goes to a file: " + written.error().message);
        entry["key"] = key;
    }
    if (const Result<> saved = writeKeyEntry(provider, entry); !saved)
        return failure(saved.error());
    if (earlier && placeOfKey(*earlier) == KeyPlace::Keychain && textOf(*earlier, "origin") != origin) {
        if (const auto removed = askKeychain("delete", provider + ' ' + textOf(*earlier, "origin"), {}, stop); !removed)
            logWarning("A replaced key stays in the keychain: " + removed.error().message);
    }
    return placeOfKey(entry);
}

Result<> removeStoredKey(const QString &provider, std::stop_token stop)
{
    const Result<Json> entry = readKeyEntry(provider);
    if (!entry)
        return failure(entry.error());
    if (placeOfKey(*entry) == KeyPlace::Keychain) {
        if (const auto removed = askKeychain("delete", provider + ' ' + textOf(*entry, "origin"), {}, stop); !removed)
            return failure(explainKeychainError(removed.error(), provider));
    }
    return writeKeyEntry(provider, nullptr);
}

} // namespace gatehouse
