#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/text/TextCodec.h"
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
        QString content = textOf(arguments, "content");
        if (change.encoding.isEmpty())
            return content.toUtf8();
        if (content.startsWith(QChar::ByteOrderMark) && !byteOrderMark(change.before.bytes, change.encoding).isEmpty())
            content.remove(0, 1);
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
