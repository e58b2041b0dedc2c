#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/tools/Glob.h"
#include "services/tools/TextSearch.h"
#include "services/tools/ToolSupport.h"
#include "services/tools/WorkspaceTools.h"
#include "services/workspace/Paths.h"
#include "services/workspace/Search.h"

#include <algorithm>

namespace gatehouse {
namespace {

constexpr qint64 MostGrepResults = 1000;
constexpr qsizetype LongestExcerpt = 400;

enum class GrepMode { Files, Content, Count };

GrepMode grepModeOf(const Json &arguments)
{
    const QString mode = textOf(arguments, "output_mode");
    if (mode == "content")
        return GrepMode::Content;
    return mode == "count" ? GrepMode::Count : GrepMode::Files;
}

/// The whole line if it is short, and otherwise the part around the match.
QString excerptOf(const FoundLine &line, const QRegularExpression &expression)
{
    // The search itself may have cut the line.
    QString text = maskCutSecrets(QString::fromUtf8(line.text));
    if (text.size() <= LongestExcerpt)
        return text;
    const qsizetype start = std::max<qsizetype>(0, expression.match(text).capturedStart() - (LongestExcerpt / 4));
    const QString cut = "[...]";
    // The trip through UTF-8 mends a surrogate pair that the cut has split.
    const QString part = QString::fromUtf8(text.mid(start, LongestExcerpt).toUtf8());
    return (start > 0 ? cut : QString()) + part + (start + LongestExcerpt < text.size() ? cut : QString());
}

/// Returns how many results it could show.
qint64 addResults(BoundedText &text, const FoundFile &file, const QString &name, GrepMode mode,
                  const QRegularExpression &expression)
{
    if (mode == GrepMode::Files)
        return text.add(name) ? 1 : 0;
    if (mode == GrepMode::Count)
        return text.add(name + ": " + QString::number(file.count)) ? file.count : 0;

    qint64 shown = 0;
    if (!file.lines.isEmpty())
        text.add(name + u':');
    for (const FoundLine &line : file.lines)
        shown += text.add("  " + QString::number(line.number) + ": " + excerptOf(line, expression)) ? 1 : 0;
    return shown;
}

QString noMatchRemark(const SearchQuery &query)
{
    static const QRegularExpression RegexSigns(R"(\||\.[*+]|\\[bdsw.(]|^\^|\$$)");
    const bool looksLikeRegex = query.kind == SearchQuery::Kind::Literal && query.pattern.contains(RegexSigns);
    return looksLikeRegex
               ? "No matches. The pattern was taken as literal text: set regex to true for a regular expression."
               : "No matches.";
}

ToolOutcome grepOutcome(const SearchResult &found, const SearchQuery &query, GrepMode mode,
                        const QString &workingFolder)
{
    const QRegularExpression expression = expressionFor(query);
    BoundedText text;
    qint64 shown = 0;
    qint64 total = 0;
    for (const FoundFile &file : found.files) {
        shown += addResults(text, file, relativeTo(workingFolder, file.path), mode, expression);
        total += file.count;
    }
    if (found.files.isEmpty())
        text.note(noMatchRemark(query));
    if (found.moreFiles || shown < total)
        text.note("There are more results than these. Narrow the pattern, the path or the glob.");
    if (found.timedOut)
        text.note("Not every file could be searched in time. Narrow the path.");
    return {.content = text.text(), .summary = {.path = query.root, .count = shown}};
}

Result<SearchQuery> grepQuery(const Json &arguments, const PrepareContext &context)
{
    const QString pattern = textOf(arguments, "pattern");
    if (pattern.isEmpty() || pattern.contains(u'\n') || pattern.contains(QChar::Null))
        return failure(Error::Invalid, "The pattern must be text within one line, and not empty.");
    const Result<Target> root = Target::named(folderArgument(arguments), context.files, context.paths);
    if (!root)
        return failure(root.error());
    if (root->isSecret)
        return failure(Error::Denied,
                       root->shown + " is secret, so searches leave it out. Use read_file, which asks the user.");
    const QString names = textOf(arguments, "glob");
    const Result<Glob> glob = Glob::parse(names.isEmpty() ? QString("*") : names);
    if (!glob)
        return failure(glob.error());

    const qint64 most = std::min(integerOf(arguments, "max_count", MostGrepResults), MostGrepResults);
    const auto wanted = [glob = *glob, root = root->path, &context](const QString &path) {
        const bool named =
            glob.matches(relativeTo(root, path)) || glob.matches(relativeTo(context.files.folder(), path));
        return named && !context.paths.isSecret(path);
    };
    return SearchQuery{.root = root->path,
                       .kind = flagOf(arguments, "regex") ? SearchQuery::Kind::Regex : SearchQuery::Kind::Literal,
                       .pattern = pattern,
                       .ignoreCase = flagOf(arguments, "ignore_case"),
                       .firstLineOnly = grepModeOf(arguments) == GrepMode::Files,
                       .wanted = wanted,
                       .maxFiles = most,
                       .maxLines = most};
}

/// Whether rules such as `build/*` or `*` leave nothing of a folder but a .gitignore or a .gitkeep.
bool holdsOnlyIgnored(const QString &folder, const PrepareContext &context)
{
    const auto isContent = [](const QString &path) { return !nameOf(path).startsWith(".git"); };
    const Result<SearchResult> seen =
        context.files.search({.root = folder, .wanted = isContent, .maxFiles = 1}, context.stop);
    return seen && seen->files.isEmpty() && !seen->timedOut;
}

class GrepTool final : public FreeTool {
public:
    ToolSpec spec() const override
    {
        return {.name = ToolName::Grep,
                .description = "Search files for literal text, line by line. Secret files are left out, and so are "
                               "those that Git ignores unless path names them or their folder.",
                .parameters =
                    R"({"type":"object","properties":{"pattern":{"type":"string"},)"
                    R"("path":{"type":"string","description":"A file or folder. Default: the working folder"},)"
                    R"("glob":{"type":"string","description":"Only such files, as in *.py"},)"
                    R"("output_mode":{"type":"string","enum":["files_with_matches","content","count"],)"
                    R"("description":"Default: files_with_matches. content gives the lines"},)"
                    R"("max_count":{"type":"integer","minimum":1},)"
                    R"("regex":{"type":"boolean","description":"The pattern is a regular expression"},)"
                    R"("ignore_case":{"type":"boolean"}},"required":["pattern"]})"};
    }

protected:
    Result<ToolOutcome> answer(const Json &arguments, const PrepareContext &context) const override
    {
        Result<SearchQuery> query = grepQuery(arguments, context);
        if (!query)
            return failure(query.error());
        Result<SearchResult> result = searchText(*query, context);
        if (result && result->files.isEmpty() && !result->timedOut && query->root != context.files.folder() &&
            holdsOnlyIgnored(query->root, context)) {
            query->includeIgnored = true;
            result = searchText(*query, context);
        }
        return result.map([&](const SearchResult &found) {
            return grepOutcome(found, *query, grepModeOf(arguments), context.files.folder());
        });
    }
};

} // namespace

const Tool &grepTool()
{
    static const GrepTool Instance;
    return Instance;
}

} // namespace gatehouse
