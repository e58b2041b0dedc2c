#include "services/net/HostList.h"

#include "models/Tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace gatehouse {

QString normalHost(const QString &host)
{
    QUrl url;
    url.setHost(host, QUrl::StrictMode);
    const QString normal = url.isValid() ? url.host(QUrl::FullyEncoded) : QString();
    // Without its dot, what looked like a name may be another spelling of an address.
    return normal.endsWith('.') ? normalHost(normal.chopped(1)) : normal;
}

Result<QString> parseHostEntry(const QString &entry)
{
    const QString wildcard = entry.startsWith("*.") ? "*." : "";
    const QString host = normalHost(entry.sliced(wildcard.size()));
    if (host.isEmpty()) {
        return failure(Error::Invalid, Tr::tr("\"%1\" is not a host. Write it as example.com or *.example.com, with no "
                                              "scheme, port or path.")
                                           .arg(entry));
    }
    return wildcard + host;
}

QString entryCoveringHost(const QStringList &entries, const QString &host)
{
    const QString normal = normalHost(host);
    if (normal.isEmpty())
        return {};
    for (const QString &entry : entries) {
        const QString pattern = parseHostEntry(entry).value_or(QString());
        if (pattern == "all" || pattern == normal || (pattern.startsWith('*') && normal.endsWith(pattern.sliced(1))))
            return entry;
    }
    return {};
}

bool listNamesHost(const QStringList &entries, const QString &host)
{
    const QString normal = normalHost(host);
    return !normal.isEmpty() && normal != "all" &&
           std::ranges::any_of(entries, [&normal](const QString &entry) { return normalHost(entry) == normal; });
}

bool textNamesHost(const QString &text, const QString &host)
{
    const QString normal = normalHost(host);
    if (normal.isEmpty())
        return false;
    // Any word of a sentence could be a machine on the local network, so a name without dots counts only in a URL.
    const bool isPlainWord = !normal.contains('.') && !normal.contains(':') && normal != "localhost";
    // Letters with a case go on with a name. Chinese, which has no spaces, does not.
    const QString before = isPlainWord ? "(?<=://)" : R"((?<![\w\p{L&}.-]))";
    const QString readable = normal.contains("xn--") ? QUrl::fromAce(normal.toLatin1()) : normal;
    const QString spellings = QRegularExpression::escape(normal) + '|' + QRegularExpression::escape(readable);
    const QString after = normal.contains(':') ? R"((?![\w:]))" : R"((?![\w\p{L&}-]|\.[\w\p{L&}]))";
    return text.contains(
        QRegularExpression(before + "(?:" + spellings + ')' + after, QRegularExpression::CaseInsensitiveOption));
}

} // namespace gatehouse
