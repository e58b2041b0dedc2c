#include "models/Digest.h"

#include <QCryptographicHash>

namespace gatehouse {

Digest digestOf(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

} // namespace gatehouse
