#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/tools/ToolSupport.h"
#include "services/tools/WorkspaceTools.h"
#include "services/workspace/Paths.h"

namespace gatehouse {
namespace {

constexpr qsizetype MostListedEntries = 1000;

QString entryLine(const FileInfo &entry)
{
    const QString name = nameOf(entry.path);
    if (entry.type == FileState::Type::Link)
        return name + " -> " + QString::fromUtf8(entry.target);
    return entry.type == FileState::Type::Folder ? name + u'/' : name;
}

class LsTool final : public FreeTool {
public:
    ToolSpec spec() const override
    {
        return {.name = ToolName::Ls,
                .description = "List a folder. Names of folders end in a slash.",
                .parameters = R"({"type":"object","properties":{)"
                              R"("path":{"type":"string","description":"Default: the working folder"}}})"};
    }

protected:
    Result<ToolOutcome> answer(const Json &arguments, const PrepareContext &context) const override
    {
        const Result<Target> folder = Target::named(folderArgument(arguments), context.files, context.paths);
        if (!folder)
            return failure(folder.error());
        const Result<Listing> listing =
            context.files.list(folder->path, WorkspaceReader::Depth::Children, MostListedEntries);
        if (!listing)
            return failedOutcome(listing.error(), folder->path);

        BoundedText text;
        qint64 shown = 0;
        for (const FileInfo &entry : listing->entries)
            shown += text.add(entryLine(entry)) ? 1 : 0;
        if (listing->entries.isEmpty())
            text.note("The folder is empty.");
        if (!listing->complete || text.isFull())
            text.note(QString("Only the first %1 entries are shown. Use glob to narrow them down.").arg(shown));
        return ToolOutcome{.content = text.text(), .summary = {.path = folder->path, .count = shown}};
    }
};

} // namespace

const Tool &lsTool()
{
    static const LsTool Instance;
    return Instance;
}

} // namespace gatehouse
