#include "services/diff/Merge.h"

#include "services/base/LibGit.h"

#include <array>

namespace gatehouse {
namespace {

git_merge_file_input mergeInputOf(const FileState &state)
{
    return {.version = GIT_MERGE_FILE_INPUT_VERSION,
            .ptr = state.bytes.constData(),
            .size = static_cast<size_t>(state.bytes.size())};
}

bool isMergeable(const FileState &state)
{
    return state.type == FileState::Type::File && state.holdsBytes() && !state.bytes.contains('\0');
}

} // namespace

std::optional<Merged> mergeFiles(const FileState &base, const FileState &ours, const FileState &theirs,
                                 const char *ourLabel, const char *theirLabel)
{
    git_merge_file_result merged{};
    const auto release = qScopeGuard([&merged] { git_merge_file_result_free(&merged); });
    const std::array inputs{mergeInputOf(base), mergeInputOf(ours), mergeInputOf(theirs)};
    const git_merge_file_options labels{
        .version = GIT_MERGE_FILE_OPTIONS_VERSION, .our_label = ourLabel, .their_label = theirLabel};
    if (!isMergeable(base) || !isMergeable(ours) || !isMergeable(theirs) || !startLibGit() ||
        git_merge_file(&merged, inputs.data(), &inputs[1], &inputs[2], &labels) != 0)
        return std::nullopt;
    const bool theyChangedMode = ((theirs.mode ^ base.mode) & 0100U) != 0;
    const FileState state =
        (theyChangedMode ? theirs : ours).withBytes(QByteArray(merged.ptr, static_cast<qsizetype>(merged.len)));
    return Merged{state, merged.automergeable != 0};
}

} // namespace gatehouse
