#pragma once

#include "models/Result.h"

#include <QStringList>

// Lists of hosts, as `--allow-web` takes them: `example.com`, `*.example.com` for what lies under it, an address,
// `all`.

namespace gatehouse {

/// In ASCII and lower case, without brackets or a final dot. Empty if it is no host.
QString normalHost(const QString &host);

/// The entry in the form in which it is compared, or why it is none.
Result<QString> parseHostEntry(const QString &entry);

/// The first entry that covers the host, or an empty string.
QString entryCoveringHost(const QStringList &entries, const QString &host);

/// Whether an entry is this very host. Neither `all` nor a wildcard names one.
bool listNamesHost(const QStringList &entries, const QString &host);

/// Whether the host stands in the text as a word or in a URL, and not merely as part of a longer name.
bool textNamesHost(const QString &text, const QString &host);

} // namespace gatehouse
