#include "services/base/LibGit.h"

#include <array>

namespace gatehouse {

bool startLibGit()
{
    static const bool started = [] {
        // The library refuses a repository that declares these, though neither changes how a commit is read.
        std::array<const char *, 2> extensions{"partialclone", "worktreeconfig"};
        return git_libgit2_init() > 0 &&
               git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size()) == 0;
    }();
    return started;
}

QString lastGitMessage()
{
    const git_error *error = git_error_last();
    return error != nullptr ? QString::fromUtf8(error->message) : QString();
}

QByteArray takeBytes(git_buf &buffer)
{
    QByteArray bytes(buffer.ptr, static_cast<qsizetype>(buffer.size));
    git_buf_dispose(&buffer);
    return bytes;
}

} // namespace gatehouse
