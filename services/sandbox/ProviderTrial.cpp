#include "services/sandbox/ProviderTrial.h"

#include "models/Tr.h"
#include "services/sandbox/Sandboxes.h"

#include <algorithm>

namespace gatehouse {
namespace {

Result<int> nothingSaved(const Error &cause)
{
    return failure(cause.kind, cause.message + ' ' + Tr::tr("Nothing was saved."));
}

} // namespace

Result<int> testProvider(const QString &name, const std::stop_token &stop)
{
    return providerOf({.provider = name})
        .and_then([&stop](const std::shared_ptr<SandboxProvider> &provider) -> Result<QList<SandboxStatus>> {
            if (const QString problem = provider->describe(stop).problem; !problem.isEmpty())
                return failure(Error::Invalid, problem);
            return provider->list(stop);
        })
        .map([](const QList<SandboxStatus> &all) { return static_cast<int>(all.size()); });
}

Result<int> saveIfAccepted(const CloudAccount &account, const QStringList &values, const std::stop_token &stop)
{
    const QString name = account.keyName();
    const Result<QList<StoredKey>> stored = storedKeys();
    if (!stored)
        return nothingSaved(stored.error());
    const auto entry = std::ranges::find(*stored, name, &StoredKey::provider);
    const Result<QString> earlier = entry == stored->end() ? QString() : readStoredKey(name, stop);
    if (!earlier) // it could not be put back
        return nothingSaved(earlier.error());

    // They are saved first, since that is where a provider program looks for them.
    if (const Result<KeyPlace> saved = saveCredentials(account, values, stop); !saved)
        return failure(saved.error());
    Result<int> count = testProvider(account.name, stop);
    if (count || (count.error().kind != Error::Auth && !stop.stop_requested()))
        return count;
    const Result<> undone =
        entry == stored->end() ? removeStoredKey(name) : storeKey(name, entry->origin, *earlier).map([](KeyPlace) {});
    if (!undone)
        return failure(count.error().kind, count.error().message + ' ' + undone.error().message);
    return nothingSaved(count.error());
}

} // namespace gatehouse
