#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"
#include "services/tools/ToolSupport.h"
#include "services/tools/WorkspaceTools.h"
#include "services/workspace/Paths.h"

#include <algorithm>

namespace gatehouse {
namespace {

constexpr qint64 DefaultLineLimit = 100;
/// Leaves room in a result for the line's number.
constexpr qsizetype LongestShownLine = MostResultCharacters - 100;

struct Page {
    qint64 offset = 0;
    qint64 limit = 0;
    qint64 column = 0;
};

/// Moves a cut that would fall inside a surrogate pair to before it.
qsizetype characterBoundary(QStringView line, qsizetype position)
{
    return position > 0 && position < line.size() && line[position].isLowSurrogate() ? position - 1 : position;
}

/// Part of one line, for a line that is too long for a result or is being read on from a column.
ToolOutcome partOfLine(QStringView line, const Page &page, qsizetype lineCount)
{
    const QString number = QString::number(page.offset + 1);
    if (page.column >= line.size()) {
        return failedOutcome({Error::Invalid, QString("Line %1 has only %2 characters.").arg(number).arg(line.size())});
    }
    const qsizetype start = characterBoundary(line, page.column);
    const qsizetype end = characterBoundary(line, std::min(line.size(), start + LongestShownLine));

    QString remark = QString("Line %1 of %2, characters %3-%4 of %5.")
                         .arg(number)
                         .arg(lineCount)
                         .arg(start + 1)
                         .arg(end)
                         .arg(line.size());
    if (end < line.size())
        remark += QString(" The line is cut: read on with offset=%1, column=%2.").arg(page.offset).arg(end);
    if (page.offset + 1 < lineCount)
        remark += QString(" The next line is at offset=%1.").arg(number);

    BoundedText text;
    text.add(number + "  " + line.sliced(start, end - start).toString());
    text.note(remark);
    return {.content = text.text(), .summary = {.count = 1}};
}

ToolOutcome pageOf(const QString &content, const Page &page)
{
    if (content.isEmpty())
        return {.content = "[The file is empty.]", .summary = {.count = 0}};
    const QList<QStringView> lines = QStringView(content).chopped(content.endsWith(u'\n') ? 1 : 0).split(u'\n');
    if (page.offset >= lines.size()) {
        return failedOutcome({Error::Invalid, QString("The offset %1 is past the end: the file has %2.")
                                                  .arg(page.offset)
                                                  .arg(counted(lines.size(), "line", "lines"))});
    }
    if (page.column > 0 || lines[page.offset].size() > LongestShownLine)
        return partOfLine(lines[page.offset], page, lines.size());

    const qint64 wantedEnd = page.offset + std::min(page.limit, lines.size() - page.offset);
    const qsizetype width = QString::number(wantedEnd).size();
    BoundedText text;
    qint64 end = page.offset;
    while (end < wantedEnd && text.add(QString::number(end + 1).rightJustified(width) + "  " + lines[end].toString()))
        ++end;

    const QString range = QString("Lines %1-%2 of %3.").arg(page.offset + 1).arg(end).arg(lines.size());
    if (end < lines.size())
        text.note(range + QString(" Read on with offset=%1.").arg(end));
    else if (page.offset > 0)
        text.note(range);
    return {.content = text.text(), .summary = {.count = end - page.offset}};
}

ToolOutcome readPage(const Target &file, const Json &arguments, const WorkspaceReader &files,
                     const EncodingChoices &encodings)
{
    const Result<QByteArray> bytes = files.read(file.path, LargestFileBytes);
    if (!bytes)
        return failedOutcome(bytes.error(), file.path);
    const QByteArray encoding = encodingOf(file.path, *bytes, encodings);
    if (encoding.isEmpty()) {
        const QString size = counted(bytes->size(), "byte", "bytes");
        return failedOutcome({Error::Invalid, QString("%1 is a binary file of %2, not text.").arg(file.shown, size)},
                             file.path);
    }

    // Masked first, since half of a key would not be recognised.
    ToolOutcome outcome = pageOf(maskSecrets(TextFile(*bytes, encoding).text()),
                                 {.offset = integerOf(arguments, "offset"),
                                  .limit = integerOf(arguments, "limit", DefaultLineLimit),
                                  .column = integerOf(arguments, "column")});
    outcome.summary.path = file.path;
    return outcome;
}

class ReadFileTool final : public Tool {
public:
    ToolSpec spec() const override
    {
        return {
            .name = ToolName::ReadFile,
            .description = "Read a text file. Each line comes after its number and two spaces, which are not part "
                           "of the file. Reading a secret file, such as .env, needs the user's approval.",
            .parameters =
                R"({"type":"object","properties":{"file_path":{"type":"string"},)"
                R"("offset":{"type":"integer","minimum":0,"description":"Lines to skip"},)"
                R"("limit":{"type":"integer","minimum":1,"description":"Lines to read. Default: 100"},)"
                R"("column":{"type":"integer","minimum":0,"description":"Only to read on in a line that was cut"}},)"
                R"("required":["file_path"]})"};
    }

    Kind kind() const override { return Kind::Read; }

    Prepared prepare(const Json &arguments, const PrepareContext &context) const override
    {
        const Result<Target> file = Target::named(textOf(arguments, "file_path"), context.files, context.paths);
        if (!file)
            return failedOutcome(file.error());
        if (!file->isSecret)
            return readPage(*file, arguments, context.files, context.encodings);

        // Nobody need be asked about a file that is not there.
        const auto check = [](const FileInfo &info) { return checkReadable(info, info.size); };
        if (const Result<> readable = context.files.stat(file->path).and_then(check); !readable)
            return failedOutcome(readable.error(), file->path);
        return Action(SecretRead{file->path});
    }

    Result<ToolOutcome> commit(Permit permit, const Json &arguments, const CommitContext &context) const override
    {
        return Target::permitted(permit, context.workspace).map([&](const Target &file) {
            return readPage(file, arguments, context.workspace, context.encodings);
        });
    }
};

} // namespace

const Tool &readFileTool()
{
    static const ReadFileTool Instance;
    return Instance;
}

} // namespace gatehouse
