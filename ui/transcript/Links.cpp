#include "ui/transcript/Links.h"

#include <QRegularExpression>
#include <QUrl>

namespace gatehouse::transcript {

bool mayOpenLink(const QString &target)
{
    if (target.isEmpty())
        return false;
    const QUrl url(target);
    const bool isWeb = (url.scheme() == "http" || url.scheme() == "https") && !url.host().isEmpty();
    return url.isValid() && (isWeb || url.scheme() == "mailto");
}

QString fileNamedBy(const QString &code)
{
    // Without a folder, only a well-known ending tells a file from `object.member`.
    static const QRegularExpression Path(
        R"(^((?:[\w.@+-]*/)+[\w.@+-]*\.[a-zA-Z]\w{0,9}|[\w.+-]+\.(?:c|cc|cpp|cs|css|go|h|hpp|html|java|js|jsx|json|)"
        R"(kt|md|php|py|rb|rs|sh|sql|swift|toml|ts|tsx|txt|xml|yaml|yml))(?::\d+(?:[:-]\d+)?)?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype Longest = 300;
    return code.size() > Longest ? QString() : Path.match(code).captured(1);
}

QString linkDestination(const QString &target)
{
    return QString::fromLatin1(QUrl(target).toEncoded(QUrl::FullyEncoded | QUrl::RemoveUserInfo));
}

} // namespace gatehouse::transcript
