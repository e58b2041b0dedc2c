#include "services/workspace/Posix.h"

#include "models/Tr.h"

#include <cerrno>
#include <system_error>

namespace gatehouse {
namespace {

QString attemptFailed(Attempt attempt)
{
    if (attempt == Attempt::Read)
        return Tr::tr("Cannot read %1: %2.");
    return attempt == Attempt::Write ? Tr::tr("Cannot write %1: %2.") : Tr::tr("Cannot delete %1: %2.");
}

} // namespace

Error systemError(int code, Attempt attempt, const QString &path)
{
    const QString cause =
        attemptFailed(attempt).arg(path, QString::fromStdString(std::generic_category().message(code)));
    switch (code) {
    case EACCES:
    case EPERM:
        return {Error::Denied, cause + u' ' + Tr::tr("Check the owner and permissions of it and of its folder.")};
    case ENOSPC:
    case EDQUOT:
        return {Error::Io, cause + u' ' + Tr::tr("Free some space and try again.")};
    case ENOENT:
        return {Error::NotFound, cause};
    default:
        return {Error::Io, cause};
    }
}

} // namespace gatehouse
