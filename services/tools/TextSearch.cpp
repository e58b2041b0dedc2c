#include "services/tools/TextSearch.h"

#include "services/base/Folders.h"
#include "services/text/TextCodec.h"
#include "services/tools/ToolSupport.h"
#include "services/workspace/Search.h"

#include <QSet>

#include <algorithm>

namespace gatehouse {
namespace {

constexpr qsizetype MostLegacyFiles = 20000;

bool hasLegacyLine(const FoundFile &file)
{
    // A long line may have been cut inside a character.
    const auto isLegacy = [](const FoundLine &line) {
        return line.text.size() < LongestFoundLine && !isUtf8(line.text);
    };
    return std::ranges::any_of(file.lines, isLegacy);
}

/// Legacy encodings write ASCII as ASCII, so a search of the bytes misses none of it.
bool showsInAnyEncoding(const SearchQuery &query)
{
    return query.kind == SearchQuery::Kind::Literal &&
           std::ranges::all_of(query.pattern, [](QChar unit) { return unit.unicode() < 0x80; });
}

Result<SearchResult> findLegacyFiles(SearchQuery query, const PrepareContext &context)
{
    if (showsInAnyEncoding(query))
        return SearchResult();
    query.kind = SearchQuery::Kind::NotUtf8;
    query.firstLineOnly = true;
    query.maxFiles = MostLegacyFiles;
    query.maxLines = 0;
    return context.files.search(query, context.stop);
}

/// The files whose bytes may have given the wrong answer.
QSet<QString> filesToDecode(const SearchQuery &query, const SearchResult &found, const SearchResult &legacy,
                            const EncodingChoices &encodings)
{
    QSet<QString> paths;
    for (const FoundFile &file : legacy.files)
        paths.insert(file.path);
    for (const FoundFile &file : found.files) {
        if (hasLegacyLine(file))
            paths.insert(file.path);
    }
    for (const QString &path : encodings.keys()) {
        if (isInside(path, query.root) && query.wanted(path))
            paths.insert(path);
    }
    return paths;
}

} // namespace

Result<SearchResult> searchText(const SearchQuery &query, const PrepareContext &context)
{
    Result<SearchResult> found = context.files.search(query, context.stop);
    if (!found)
        return found;
    const Result<SearchResult> legacy = findLegacyFiles(query, context);
    if (!legacy)
        return failure(legacy.error());

    SearchCollector collector(query);
    for (const QString &path : filesToDecode(query, *found, *legacy, context.encodings)) {
        if (context.stop.stop_requested())
            return failure(Error::Cancelled, "The search was stopped.");
        const Result<QByteArray> bytes = context.files.read(path, LargestFileBytes);
        if (!bytes)
            continue;
        found->files.removeIf([&path](const FoundFile &file) { return file.path == path; });
        if (const QByteArray encoding = encodingOf(path, *bytes, context.encodings); !encoding.isEmpty())
            collector.add(searchContent(query, path, decodeText(*bytes, encoding).toUtf8()));
    }
    found->timedOut = found->timedOut || legacy->timedOut || legacy->moreFiles;
    collector.add(*found);
    return collector.take();
}

} // namespace gatehouse
