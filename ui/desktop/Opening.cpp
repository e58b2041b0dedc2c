#include "ui/desktop/Opening.h"

#include "models/Result.h"
#include "models/Tr.h"
#include "services/base/Background.h"
#include "services/text/Invisible.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QMimeDatabase>
#include <QUrl>

#include <algorithm>

namespace gatehouse {
namespace {

bool isInertType(const QMimeType &type)
{
    // Text, but their usual handlers run what they hold.
    static const QStringList Active{"application/x-desktop",     "text/html",     "application/xml",
                                    "application/x-shellscript", "text/vbscript", "text/x-ms-regedit"};
    // By name, since installers and batch files also count as kinds of plain text.
    static const QStringList Inert{
        "image/png",        "image/jpeg",       "image/gif",          "application/x-zerosize", "application/json",
        "application/toml", "application/yaml", "application/x-yaml", "application/javascript", "application/sql"};
    const bool isText = type.name().startsWith("text/") && type.inherits("text/plain");
    return (isText || Inert.contains(type.name())) &&
           std::ranges::none_of(Active, [&type](const QString &name) { return type.inherits(name); });
}

/// Blocking.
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

} // namespace

void openSafely(const QString &path, const QString &unopened, QObject *context,
                std::function<void(const QString &)> complain)
{
    whenReady(inBackground([path] { return safeUrlForFile(path); }), context,
              [unopened, complain = std::move(complain)](const Result<QUrl> &url) {
                  if (!url)
                      complain(url.error().message);
                  else if (!QDesktopServices::openUrl(*url))
                      complain(unopened);
              });
}

} // namespace gatehouse
