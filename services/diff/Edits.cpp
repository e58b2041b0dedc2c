#include "services/diff/Edits.h"

#include "services/base/LibGit.h"

namespace gatehouse {
namespace {

int collectEdit(const git_diff_delta * /*delta*/, const git_diff_hunk *hunk, void *edits)
{
    // Git counts from one, and places an empty run at the line before it.
    static_cast<QList<Edit> *>(edits)->push_back({.oldStart = hunk->old_start - (hunk->old_lines > 0 ? 1 : 0),
                                                  .oldCount = hunk->old_lines,
                                                  .newStart = hunk->new_start - (hunk->new_lines > 0 ? 1 : 0),
                                                  .newCount = hunk->new_lines});
    return 0;
}

bool compareWithGit(const QByteArray &before, const QByteArray &after, QList<Edit> &edits)
{
    git_diff_options options;
    if (!startLibGit() || git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION) < 0)
        return false;
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    options.context_lines = 0;
    return git_diff_buffers(before.constData(), static_cast<size_t>(before.size()), nullptr, after.constData(),
                            static_cast<size_t>(after.size()), nullptr, &options, nullptr, nullptr, collectEdit,
                            nullptr, &edits) == 0;
}

} // namespace

QList<Edit> findEdits(const QByteArray &before, const QByteArray &after)
{
    QList<Edit> edits;
    if (before == after || (!before.isEmpty() && !after.isEmpty() && compareWithGit(before, after, edits)))
        return edits;
    // Replacing everything is coarse, but hides nothing.
    return {{.oldCount = static_cast<int>(before.count('\n')), .newCount = static_cast<int>(after.count('\n'))}};
}

} // namespace gatehouse
