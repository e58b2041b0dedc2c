#include "services/web/LookAlike.h"

#include "models/Tr.h"
#include "services/text/Invisible.h"

#include <QSet>
#include <QUrl>

namespace gatehouse {
namespace {

/// East Asian names mix their scripts with each other and with Latin as a matter of course, and none looks like Latin.
bool mixesScripts(const QString &label)
{
    QSet<QChar::Script> scripts;
    for (const char32_t character : label.toUcs4())
        scripts.insert(QChar::script(character));
    scripts -= {QChar::Script_Common,   QChar::Script_Inherited, QChar::Script_Han,     QChar::Script_Hiragana,
                QChar::Script_Katakana, QChar::Script_Hangul,    QChar::Script_Bopomofo};
    return scripts.size() > 1;
}

} // namespace

QStringList lookAlikeWarnings(const QString &address)
{
    const QUrl url(address);
    const QString host = url.host(QUrl::FullyEncoded);
    QStringList warnings;
    if (!url.userInfo().isEmpty()) {
        warnings.append(
            Tr::tr("What stands before the @ is a user name, not the site. This request goes to %1.").arg(host));
    }
    if (!host.startsWith("xn--") && !host.contains(".xn--"))
        return warnings;

    const QString readable = QUrl::fromAce(host.toLatin1(), QUrl::IgnoreIDNWhitelist);
    const QString warning =
        std::ranges::any_of(readable.split('.'), mixesScripts)
            ? Tr::tr("This host mixes alphabets, as names that imitate another site do. It reads as "
                     "%1, but is really %2.")
            : Tr::tr("This host has letters outside ASCII, which can look like others. It reads as "
                     "%1, and is really %2.");
    return warnings << warning.arg(revealInvisible(readable), host);
}

} // namespace gatehouse
