#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/tools/Glob.h"
#include "services/tools/ToolSupport.h"
#include "services/tools/WorkspaceTools.h"
#include "services/workspace/Paths.h"

namespace gatehouse {
namespace {

constexpr qsizetype MostGlobMatches = 500;

/// Moves the pattern's leading plain folders to the folder to search, which is quicker, and lets a pattern be absolute.
std::pair<QString, QString> splitPattern(const QString &folder, const QString &pattern)
{
    static const QRegularExpression Wildcard(R"([*?[{\\])");
    const qsizetype slash = pattern.left(pattern.indexOf(Wildcard)).lastIndexOf(u'/');
    if (slash < 0)
        return {folder, pattern};
    const QString start = pattern.first(slash + 1);
    const QString rest = pattern.sliced(slash + 1);
    const bool isAbsolute = start.startsWith(u'/') || start.startsWith("~/");
    return {isAbsolute ? start : childOf(folder, start), "./" + (rest.isEmpty() ? QString("*") : rest)};
}

/// What every matching file is named, such as "*.py" or "Makefile". It lets the search pass over most files unasked.
QString plainNameOf(const QString &pattern)
{
    static const QRegularExpression Ending(R"([A-Za-z0-9_.-]*\z)");
    const QString ending = Ending.match(pattern).captured();
    if (ending.endsWith(u'.')) // ripgrep's filters match no such name
        return {};
    return ending.isEmpty() || ending == pattern.section(u'/', -1) ? ending : u'*' + ending;
}

ToolOutcome globOutcome(const SearchResult &found, const SearchQuery &query, const QString &workingFolder)
{
    BoundedText text;
    qint64 shown = 0;
    for (const FoundFile &file : found.files)
        shown += text.add(relativeTo(workingFolder, file.path)) ? 1 : 0;
    if (found.files.isEmpty())
        text.note("No files match.");
    else if (query.includeIgnored)
        text.note("Only these ignored files match.");
    if (found.moreFiles || text.isFull())
        text.note(QString("Only the first %1 files are shown. Narrow the pattern or the path.").arg(shown));
    if (found.timedOut)
        text.note("The search ran out of time, so there may be more. Narrow the path.");
    return {.content = text.text(), .summary = {.path = query.root, .count = shown}};
}

class GlobTool final : public FreeTool {
public:
    ToolSpec spec() const override
    {
        return {.name = ToolName::Glob,
                .description = "Find files by a pattern with *, **, ?, [sets] and {choices}. A pattern with no slash "
                               "matches names at any depth. Secret files are left out.",
                .parameters = R"({"type":"object","properties":{"pattern":{"type":"string"},)"
                              R"("path":{"type":"string","description":"Default: the working folder"}},)"
                              R"("required":["pattern"]})"};
    }

protected:
    Result<ToolOutcome> answer(const Json &arguments, const PrepareContext &context) const override
    {
        const auto [folder, pattern] = splitPattern(folderArgument(arguments), textOf(arguments, "pattern"));
        const Result<Glob> glob = Glob::parse(pattern);
        if (!glob)
            return failure(glob.error());
        const Result<QString> root = context.files.resolve(folder);
        if (!root)
            return failure(root.error());
        if (const Result<> isFolder = context.files.stat(*root).and_then(checkIsFolder); !isFolder)
            return failure(isFolder.error());

        SearchQuery query{.root = *root, .pattern = plainNameOf(pattern), .maxFiles = MostGlobMatches};
        query.wanted = [&](const QString &path) {
            return glob->matches(relativeTo(*root, path)) && !context.paths.isSecret(path);
        };
        Result<SearchResult> found = context.files.search(query, context.stop);
        if (found && found->files.isEmpty() && !found->timedOut) {
            // Otherwise the model would conclude that a generated file does not exist.
            query.includeIgnored = true;
            found = context.files.search(query, context.stop);
        }
        return found.map(
            [&](const SearchResult &result) { return globOutcome(result, query, context.files.folder()); });
    }
};

} // namespace

const Tool &globTool()
{
    static const GlobTool Instance;
    return Instance;
}

} // namespace gatehouse
