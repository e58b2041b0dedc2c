#include "services/base/Masking.h"

#include <QStringList>

#include <mutex>

namespace gatehouse {
namespace {

struct KnownSecrets {
    std::mutex mutex;
    QStringList longestFirst; // so that a key which contains another is hidden whole
};

KnownSecrets &knownSecrets()
{
    static KnownSecrets secrets;
    return secrets;
}

} // namespace

void registerSecret(const QString &value)
{
    // Local servers take placeholders such as "ollama" or "lm-studio", and hiding those would garble ordinary text.
    static constexpr qsizetype ShortestKey = 12;
    KnownSecrets &secrets = knownSecrets();
    const std::scoped_lock lock(secrets.mutex);
    if (value.size() < ShortestKey || secrets.longestFirst.contains(value))
        return;
    secrets.longestFirst.append(value);
    std::ranges::sort(secrets.longestFirst, [](const QString &a, const QString &b) { return a.size() > b.size(); });
}

QString maskSecrets(QString text)
{
    KnownSecrets &secrets = knownSecrets();
    const std::scoped_lock lock(secrets.mutex);
    for (const QString &secret : std::as_const(secrets.longestFirst))
        text.replace(secret, "[masked key]");
    return text;
}

} // namespace gatehouse
