#include "services/goals/RubricFile.h"

#include "models/Tr.h"
#include "models/goal/RubricText.h"
#include "services/goals/Protection.h"
#include "services/text/TextCodec.h"
#include "services/workspace/LocalWorkspace.h"

#include <algorithm>

namespace gatehouse {
namespace {

constexpr qint64 LargestRubricKiB = 64;
constexpr qint64 LargestRubric = LargestRubricKiB * 1024;

Error rubricTooLarge(const QString &name)
{
    return {Error::TooLarge, Tr::tr("The rubric %1 is larger than %2 KiB. A rubric is a short list of criteria.")
                                 .arg(name, QString::number(LargestRubricKiB))};
}

bool isBinaryControl(QChar character)
{
    return character.unicode() < 0x20 && !character.isSpace();
}

} // namespace

Result<Criteria> readRubric(const QString &text, const QString &name, const WorkspaceReader &files)
{
    if (text.size() > LargestRubric)
        return failure(rubricTooLarge(name));
    const Result<ParsedRubric> rubric = parseRubricWithLines(text, name);
    if (!rubric)
        return failure(rubric.error());
    const Result<std::optional<QString>> unmatched = Protection::unmatchedPattern(files, rubric->criteria, {});
    if (!unmatched)
        return failure(unmatched.error());
    if (const std::optional<QString> &pattern = *unmatched) {
        return failure(rubricError(
            name, rubric->patternLines.value(*pattern),
            Tr::tr("\"%1\" matches no file to protect. Patterns are relative to %2.").arg(*pattern, files.folder())));
    }
    return rubric->criteria;
}

Result<QString> decodeRubric(const QByteArray &bytes, const QString &name)
{
    if (bytes.size() > LargestRubric)
        return failure(rubricTooLarge(name));
    const QByteArray encoding = guessEncoding(bytes);
    QString text = encoding.isEmpty() ? QString() : decodeText(bytes, encoding);
    if (encoding.isEmpty() || std::ranges::any_of(text, isBinaryControl))
        return failure(Error::Invalid, Tr::tr("The rubric %1 is not a text file. Save it as plain text.").arg(name));
    if (text.trimmed().isEmpty())
        return failure(Error::Invalid, Tr::tr("The rubric %1 is empty. Write one criterion on each line.").arg(name));
    return text;
}

Result<QString> loadRubricText(const QString &path, const QString &folder)
{
    const LocalWorkspace files(folder);
    const Result<QByteArray> bytes =
        files.resolve(path).and_then([&files](const QString &resolved) { return files.read(resolved, LargestRubric); });
    if (bytes)
        return decodeRubric(*bytes, path);
    if (bytes.error().kind == Error::TooLarge)
        return failure(rubricTooLarge(path));
    return failure(bytes.error().kind, Tr::tr("Cannot read the rubric %1. %2").arg(path, bytes.error().message));
}

} // namespace gatehouse
