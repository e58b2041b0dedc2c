#pragma once

#include <QByteArrayView>
#include <QString>

namespace gatehouse {

/// SHA-256, in hexadecimal.
using Digest = QString;

Digest digestOf(QByteArrayView bytes);

} // namespace gatehouse
