#include "app/commands/KeyStatus.h"

#include "models/Tr.h"

namespace gatehouse {

QString describeKey(const Provider &provider, const KeySource &key)
{
    switch (key.kind) {
    case KeySource::Kind::Environment:
        return Tr::tr("From the variable %1.").arg(key.variable);
    case KeySource::Kind::Keychain:
        return Tr::tr("Saved in the system keychain.");
    case KeySource::Kind::File:
        return Tr::tr("Saved in %1.").arg(keyFile());
    case KeySource::Kind::None:
        break;
    }
    if (!provider.needsKey)
        return Tr::tr("None, and the server may need none.");
    if (provider.keyVariable.isEmpty())
        return Tr::tr("None. Run \"gatehouse auth set %1\".").arg(provider.name);
    return Tr::tr("None. Set %1, or run \"gatehouse auth set %2\".").arg(provider.keyVariable, provider.name);
}

} // namespace gatehouse
