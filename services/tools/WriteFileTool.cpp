#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/text/TextFile.h"
#include "services/tools/RewritingTool.h"
#include "services/tools/WorkspaceTools.h"

namespace gatehouse {
namespace {

class WriteFileTool final : public RewritingTool {
public:
    ToolSpec spec() const override
    {
        return {.name = ToolName::WriteFile,
                .description = "Create a file, with its folders, or replace all of its text. To change part of a file, "
                               "use edit_file.",
                .parameters = R"({"type":"object","properties":{"file_path":{"type":"string"},)"
                              R"("content":{"type":"string"}},"required":["file_path","content"]})"};
    }

protected:
    Result<QByteArray> newContent(const Json &arguments, const FileChange &change) const override
    {
        const QString content = withoutMarkOf(change, textOf(arguments, "content"));
        if (change.encoding.isEmpty())
            return content.toUtf8();
        const TextFile file(change.before.bytes, change.encoding);
        return file.replaced({{.start = 0, .length = file.text().size(), .text = content}});
    }
};

} // namespace

const Tool &writeFileTool()
{
    static const WriteFileTool Instance;
    return Instance;
}

} // namespace gatehouse
