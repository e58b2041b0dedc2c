#include "services/diff/GitPatch.h"

#include "services/diff/GitText.h"
#include "services/workspace/Paths.h"

#include <git2.h>

namespace gatehouse {
namespace {

QByteArray gitModeOf(const FileState &state)
{
    if (state.type == FileState::Type::Link)
        return "120000";
    return isExecutable(state.mode) ? "100755" : "100644";
}

QByteArray blobIdOf(const FileState &state)
{
    git_oid id{};
    if (state.exists())
        git_odb_hash(&id, state.bytes.constData(), static_cast<size_t>(state.bytes.size()), GIT_OBJECT_BLOB);
    return git_oid_tostr_s(&id);
}

} // namespace

bool isExecutable(quint32 mode)
{
    return (mode & 0100U) != 0;
}

bool isSameContent(const FileState &one, const FileState &other)
{
    if (one.type != other.type || !one.holdsBytes() || !other.holdsBytes() || one.bytes != other.bytes)
        return false;
    return one.type != FileState::Type::File || isExecutable(one.mode) == isExecutable(other.mode);
}

Result<QByteArray> gitPatchFor(const QString &path, const FileState &before, const FileState &after)
{
    if (before.exists() && after.exists() && before.type != after.type) {
        return gitPatchFor(path, before, {}).and_then([&](const QByteArray &deletion) {
            return gitPatchFor(path, {}, after).map([&](const QByteArray &creation) {
                return QByteArray(deletion + creation);
            });
        });
    }
    Result<QByteArray> body = patchBodyFor(before.bytes, after.bytes);
    if (!body)
        return body;

    const QByteArray oldName = quotedForGit("a/" + path.toUtf8());
    const QByteArray newName = quotedForGit("b/" + path.toUtf8());
    QByteArray text = "diff --git " + oldName + ' ' + newName + '\n';
    QByteArray sameMode;
    if (!before.exists())
        text += "new file mode " + gitModeOf(after) + '\n';
    else if (!after.exists())
        text += "deleted file mode " + gitModeOf(before) + '\n';
    else if (gitModeOf(before) != gitModeOf(after))
        text += "old mode " + gitModeOf(before) + "\nnew mode " + gitModeOf(after) + '\n';
    else
        sameMode = ' ' + gitModeOf(after);
    text += "index " + blobIdOf(before) + ".." + blobIdOf(after) + sameMode + '\n';
    if (body->startsWith("@@"))
        text += "--- " + (before.exists() ? oldName : "/dev/null") + "\n+++ " +
                (after.exists() ? newName : "/dev/null") + '\n';
    return QByteArray(text + *body);
}

Result<QByteArray> gitPatchFor(const ChangeSet &changes, const QString &folder)
{
    const auto asGitSeesIt = [](const FileState &state) {
        return state.type == FileState::Type::Folder ? FileState() : state;
    };
    QByteArray patch;
    for (const FileChange &change : changes.files) {
        const FileState before = asGitSeesIt(change.before);
        const FileState after = asGitSeesIt(change.after);
        if (!before.holdsBytes() || !after.holdsBytes()) {
            // Git passes over whatever comes before the first file.
            patch.prepend("Left out, as too large: " + quotedForGit(relativeTo(folder, change.path).toUtf8()) + '\n');
            continue;
        }
        if (isSameContent(before, after))
            continue;
        Result<QByteArray> part = gitPatchFor(relativeTo(folder, change.path), before, after);
        if (!part)
            return part;
        patch += *part;
    }
    return patch;
}

} // namespace gatehouse
