#include "services/snapshots/PatchText.h"

#include "services/diff/GitText.h"
#include "services/text/Invisible.h"
#include "services/text/TextCodec.h"

#include <algorithm>

namespace gatehouse {
namespace {

QString kindOfFile(const FileState &state)
{
    if (state.type == FileState::Type::Link)
        return "a link";
    return (state.mode & 0100U) != 0 ? "an executable file" : "an ordinary file";
}

std::optional<QByteArray> asUtf8Text(const FileState &state)
{
    const QByteArray encoding = guessEncoding(state.bytes);
    if (!state.holdsBytes() || encoding.isEmpty())
        return std::nullopt;
    return decodeText(state.bytes, encoding).toUtf8();
}

QString hunksBetween(const QByteArray &before, const QByteArray &after)
{
    const QByteArray body = patchBodyFor(before, after).value_or(QByteArray());
    return body.startsWith("@@") ? QString::fromUtf8(body) : QString("[no lines to show]\n");
}

/// Quoted only if it could pass for something else, since a model reads letters better than their octal bytes.
QString nameInHeader(const QString &name)
{
    const bool hasSpecial =
        std::ranges::any_of(name, [](QChar each) { return QStringView(u"\t\n\"\\").contains(each); });
    return hasSpecial || revealInvisible(name) != name ? QString::fromLatin1(quotedForGit(name.toUtf8())) : name;
}

} // namespace

QString unifiedDiff(const QString &path, const FileState &before, const FileState &after)
{
    QString text = QString("--- %1\n+++ %2\n")
                       .arg(before.exists() ? nameInHeader("a/" + path) : "/dev/null",
                            after.exists() ? nameInHeader("b/" + path) : "/dev/null");
    if (before.exists() && after.exists() && kindOfFile(before) != kindOfFile(after))
        text += QString("[was %1, is now %2]\n").arg(kindOfFile(before), kindOfFile(after));
    else if (before.type == FileState::Type::Link || after.type == FileState::Type::Link)
        text += "[a link]\n";

    const std::optional<QByteArray> oldText = asUtf8Text(before);
    const std::optional<QByteArray> newText = asUtf8Text(after);
    if (oldText && newText)
        return text + hunksBetween(*oldText, *newText);
    return text + QString("[binary, very large, secret or unreadable: %1 bytes before, %2 after]\n")
                      .arg(QString::number(before.size), QString::number(after.size));
}

QString joinWithin(QStringList diffs, qsizetype room)
{
    const QString mark = "[the rest of this file's diff is left out]\n";
    QList<QString *> bySize;
    for (QString &diff : diffs)
        bySize.append(&diff);
    std::ranges::sort(bySize, {}, [](const QString *diff) { return diff->size(); });

    qsizetype waiting = bySize.size();
    for (QString *diff : bySize) {
        // A share too small for a hunk would be wasted, so then the first few get all there is.
        constexpr qsizetype UsefulShare = 400;
        const qsizetype share = std::min(room, std::max(room / waiting--, UsefulShare));
        if (diff->size() > share) {
            const qsizetype end = share > mark.size() ? diff->lastIndexOf(u'\n', share - mark.size() - 1) : -1;
            *diff = end < 0 ? QString() : diff->first(end + 1) + mark;
        }
        room -= diff->size();
    }
    return diffs.join(QString());
}

} // namespace gatehouse
