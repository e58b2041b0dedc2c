#pragma once

#include "models/Result.h"

#include <git2.h>

#include <memory>

namespace gatehouse {

/// Readies libgit2 on first use, which keeps its cost out of start-up. Call it before any function of the library.
bool startLibGit();

/// Why this thread's last call of the library failed.
QString lastGitMessage();

template <auto Free>
struct FreeWith {
    void operator()(auto *handle) const { Free(handle); }
};

template <typename Handle, auto Free>
using GitOwner = std::unique_ptr<Handle, FreeWith<Free>>;

/// Calls a function of the library that hands a new handle out through its first argument.
template <auto Free, typename Handle, typename... Parameters, typename... Arguments>
Result<GitOwner<Handle, Free>> gitMake(int (*make)(Handle **, Parameters...), Arguments... arguments)
{
    Handle *handle = nullptr;
    const int code = startLibGit() ? make(&handle, arguments...) : GIT_ERROR;
    if (code < 0)
        return failure(code == GIT_ENOTFOUND ? Error::NotFound : Error::Io, lastGitMessage());
    return GitOwner<Handle, Free>(handle);
}

/// The content of a buffer that the library filled, which is then freed.
QByteArray takeBytes(git_buf &buffer);

} // namespace gatehouse
