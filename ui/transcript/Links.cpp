#include "ui/transcript/Links.h"

#include "models/Tr.h"
#include "services/text/Invisible.h"

#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>

#include <algorithm>

namespace gatehouse::transcript {
namespace {

bool isInertType(const QMimeType &type)
{
    // Text, but their usual handlers run what they hold.
    static const QStringList Active{"application/x-desktop", "text/html", "application/xml",
                                    "application/x-shellscript", "application/x-java-jnlp-file"};
    static const QStringList Inert{"text/plain", "image/png", "image/jpeg", "image/gif", "application/x-zerosize"};
    const auto isOfType = [&type](const QString &name) { return type.inherits(name); };
    return std::ranges::any_of(Inert, isOfType) && std::ranges::none_of(Active, isOfType);
}

} // namespace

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

Result<QUrl> safeUrlForFile(const QString &path)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    if (!file.exists())
        return failure(Error::NotFound, Tr::tr("%1 is no longer there.").arg(revealInvisible(path)));
    if (file.isDir())
        return QUrl::fromLocalFile(file.filePath());

    const QMimeDatabase types;
    const bool runs = file.permissions().testAnyFlags(QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    const bool inert = file.isFile() && !runs && isInertType(types.mimeTypeForFile(file)) &&
                       isInertType(types.mimeTypeForFile(file, QMimeDatabase::MatchContent));
    return QUrl::fromLocalFile(inert ? file.filePath() : file.path());
}

} // namespace gatehouse::transcript
