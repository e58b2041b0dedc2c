#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/text/TextFile.h"
#include "services/tools/NearMatch.h"
#include "services/tools/RewritingTool.h"
#include "services/tools/WorkspaceTools.h"

namespace gatehouse {
namespace {

constexpr qsizetype MostPlacesNamed = 10;

/// Where `part` starts, looking on `step` characters after each place found.
QList<qsizetype> occurrences(const QString &text, const QString &part, qsizetype step)
{
    QList<qsizetype> starts;
    for (qsizetype at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + step))
        starts.append(at);
    return starts;
}

Error ambiguous(const QString &text, const QList<qsizetype> &starts)
{
    QStringList lines;
    for (const qsizetype start : starts.mid(0, MostPlacesNamed))
        lines.append(QString::number(QStringView(text).first(start).count(u'\n') + 1));
    if (starts.size() > MostPlacesNamed)
        lines.append("...");
    return {Error::Invalid,
            QString("old_string occurs %1 times, at lines %2. Include more of the text around it, or set "
                    "replace_all to true.")
                .arg(QString::number(starts.size()), lines.join(", "))};
}

Error notFoundIn(const QString &shownText, const QString &wanted)
{
    if (wanted.contains(SecretMask) && shownText.contains(wanted)) {
        return {Error::NotFound, QString("old_string is not in the file, where %1 is a key that you are not shown. "
                                         "Quote only the text before it or after it.")
                                     .arg(SecretMask)};
    }
    return {Error::NotFound, "old_string is not in the file. " + describeNearMatch(shownText, wanted)};
}

class EditFileTool final : public RewritingTool {
public:
    ToolSpec spec() const override
    {
        return {.name = ToolName::EditFile,
                .description = "Replace text in a file. old_string must match exactly, tabs and spaces included, and "
                               "only once unless replace_all is set. Encoding and line endings are kept.",
                .parameters =
                    R"({"type":"object","properties":{"file_path":{"type":"string"},)"
                    R"("old_string":{"type":"string"},"new_string":{"type":"string"},)"
                    R"("replace_all":{"type":"boolean"}},"required":["file_path","old_string","new_string"]})"};
    }

protected:
    Result<QByteArray> newContent(const Json &arguments, const FileChange &change) const override
    {
        if (!change.before.exists())
            return failure(Error::NotFound, change.path + " does not exist. To create it, use write_file.");
        if (change.encoding.isEmpty())
            return failure(Error::Invalid, change.path + " is a binary file, which cannot be edited as text.");
        const QString oldText = withLineFeeds(withoutMarkOf(change, textOf(arguments, "old_string")));
        const QString newText = withoutMarkOf(change, textOf(arguments, "new_string"));
        if (oldText.isEmpty())
            return failure(Error::Invalid, "old_string is empty. Quote the text to replace, or use write_file.");

        // Where only one place is wanted, places that overlap are just as ambiguous.
        const bool everywhere = flagOf(arguments, "replace_all");
        const TextFile file(change.before.bytes, change.encoding);
        const QList<qsizetype> starts = occurrences(file.text(), oldText, everywhere ? oldText.size() : 1);
        if (starts.isEmpty())
            return failure(notFoundIn(maskSecrets(file.text()), oldText));
        if (starts.size() > 1 && !everywhere)
            return failure(ambiguous(file.text(), starts));

        QList<TextFile::Replacement> replacements;
        for (const qsizetype start : starts)
            replacements.append({.start = start, .length = oldText.size(), .text = newText});
        return file.replaced(replacements);
    }
};

} // namespace

const Tool &editFileTool()
{
    static const EditFileTool Instance;
    return Instance;
}

} // namespace gatehouse
