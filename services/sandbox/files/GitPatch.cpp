#include "services/sandbox/files/GitPatch.h"

#include "services/base/LibGit.h"
#include "services/sandbox/files/Survey.h"
#include "services/workspace/Paths.h"

#include <git2.h>

namespace gatehouse {
namespace {

/// As Git quotes a name, so that none can pass for a line of the patch.
QByteArray quotedForGit(const QByteArray &name)
{
    QByteArray quoted;
    for (const char byte : name) {
        const auto code = static_cast<unsigned char>(byte);
        const bool isPlain = code >= ' ' && code < 0x7F && byte != '"' && byte != '\\';
        quoted += isPlain ? QByteArray(1, byte) : QByteArray('\\' + QByteArray::number(code, 8).rightJustified(3, '0'));
    }
    return quoted == name && !name.contains(' ') ? name : QByteArray('"' + quoted + '"');
}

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

/// Hunks or a binary patch, without any header.
Result<QByteArray> patchBodyFor(const QByteArray &before, const QByteArray &after)
{
    git_diff_options options = GIT_DIFF_OPTIONS_INIT;
    options.flags = GIT_DIFF_SHOW_BINARY;
    const auto patch =
        gitMake<git_patch_free>(git_patch_from_buffers, before.constData(), static_cast<size_t>(before.size()), "f",
                                after.constData(), static_cast<size_t>(after.size()), "f", &options);
    git_buf buffer{};
    if (!patch || git_patch_to_buf(&buffer, patch->get()) != 0)
        return failure(Error::Io, lastGitMessage());
    const QByteArray text = takeBytes(buffer);
    for (const char *start : {"\n@@ ", "\nGIT binary patch\n"}) {
        if (const qsizetype at = text.indexOf(start); at >= 0)
            return text.sliced(at + 1);
    }
    return QByteArray();
}

} // namespace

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
        const bool isSame =
            before.type == after.type && before.bytes == after.bytes && gitModeOf(before) == gitModeOf(after);
        if (!before.holdsBytes() || !after.holdsBytes()) {
            // Git passes over whatever comes before the first file.
            patch.prepend("Left out, as too large: " + quotedForGit(relativeTo(folder, change.path).toUtf8()) + '\n');
            continue;
        }
        if (isSame)
            continue;
        Result<QByteArray> part = gitPatchFor(relativeTo(folder, change.path), before, after);
        if (!part)
            return part;
        patch += *part;
    }
    return patch;
}

} // namespace gatehouse
