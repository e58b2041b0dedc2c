#include "services/snapshots/PatchText.h"

#include "services/base/LibGit.h"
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
    const auto patch =
        gitMake<git_patch_free>(git_patch_from_buffers, before.constData(), static_cast<size_t>(before.size()), nullptr,
                                after.constData(), static_cast<size_t>(after.size()), nullptr, nullptr);
    git_buf buffer{};
    const QByteArray text = patch && git_patch_to_buf(&buffer, patch->get()) == 0 ? takeBytes(buffer) : QByteArray();
    const qsizetype first = text.indexOf("\n@@");
    return first < 0 ? QString("[no lines to show]\n") : QString::fromUtf8(text.sliced(first + 1));
}

} // namespace

QString unifiedDiff(const QString &path, const FileState &before, const FileState &after)
{
    QString text = QString("--- %1\n+++ %2\n")
                       .arg(before.exists() ? "a/" + path : "/dev/null", after.exists() ? "b/" + path : "/dev/null");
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
