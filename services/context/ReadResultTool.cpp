#include "services/context/ReadResultTool.h"

#include "models/ToolName.h"
#include "services/agent/AgentLog.h"
#include "services/base/Json.h"
#include "services/context/Excerpt.h"
#include "services/context/Tokens.h"
#include "services/context/WholeText.h"
#include "services/context/WindowSize.h"

namespace gatehouse {
namespace {

constexpr qint64 TokensOfFooter = 50;
constexpr qint64 SmallestPage = 50;
constexpr qsizetype CharactersAroundMatch = 150;

QString pageFrom(const QString &text, qsizetype offset, qint64 tokens)
{
    const QStringView page = headWithin(QStringView(text).sliced(offset), tokens);
    const qsizetype end = offset + page.size();
    return page.toString() + (end < text.size()
                                  ? QString("\n[Of %1 characters. Read on with offset=%2.]").arg(text.size()).arg(end)
                                  : QString("\n[The end.]"));
}

QString matchesFrom(const QString &text, qsizetype offset, const QString &pattern, qint64 tokens)
{
    QString found;
    qsizetype at = text.indexOf(pattern, offset, Qt::CaseInsensitive);
    while (at >= 0) {
        const qsizetype earliest = std::max<qsizetype>(0, at - CharactersAroundMatch);
        const qsizetype start = earliest + QStringView(text).sliced(earliest, at - earliest).lastIndexOf(u'\n') + 1;
        const QStringView after = QStringView(text).mid(at + pattern.size(), CharactersAroundMatch);
        const qsizetype end = at + pattern.size() + (after.contains(u'\n') ? after.indexOf(u'\n') : after.size());
        // The trip through UTF-8 mends a surrogate pair that a cut has split.
        const QString line =
            QString::number(start) + ": " + QString::fromUtf8(text.sliced(start, end - start).toUtf8()) + '\n';
        tokens -= tokensOf(line);
        if (tokens < 0 && !found.isEmpty())
            return found + QString("[There are more. Search on with offset=%1.]").arg(at);
        found += line;
        at = text.indexOf(pattern, end, Qt::CaseInsensitive);
    }
    return found.isEmpty() ? QString("[No match. The pattern is plain text.]")
                           : QString(found + "[Each match comes after its offset.]");
}

Result<ToolOutcome> readStoredResult(const Json &arguments, const ConversationContext &context)
{
    const ContextRecord &record = context.log.conversation().context();
    const auto entry = std::ranges::find(record.entries(), integerOf(arguments, "number"), &ContextEntry::number);
    if (entry == record.entries().end())
        return ToolOutcome{ToolStatus::Failed, "Error: no result has that number. Take it from the excerpt's remark."};
    const Result<QString> whole = wholeText(*entry, context.log.threadId());
    if (!whole)
        return ToolOutcome{ToolStatus::Failed, "Error: " + whole.error().message};
    const QString &text = *whole;
    qsizetype offset = integerOf(arguments, "offset");
    if (offset < 0 || offset > text.size())
        return ToolOutcome{ToolStatus::Failed, QString("Error: the offset must be 0 to %1.").arg(text.size())};
    if (offset > 0 && offset < text.size() && text.at(offset).isLowSurrogate())
        --offset;

    const qint64 limit = resultLimit(WindowSize(record.count().window).tokens());
    const qint64 tokens = std::max(limit - TokensOfFooter, SmallestPage);
    const QString pattern = textOf(arguments, "pattern");
    return ToolOutcome{.content = pattern.isEmpty() ? pageFrom(text, offset, tokens)
                                                    : matchesFrom(text, offset, pattern, tokens)};
}

} // namespace

ConversationTool readResultTool()
{
    return {{ToolName::ReadResult, "Read on in a text that was shortened, or find plain text in it.",
             R"({"type":"object","required":["number"],"properties":{"number":{"type":"integer"},)"
             R"("offset":{"type":"integer"},"pattern":{"type":"string"}}})"},
            ConversationTool::Needs::Nothing,
            readStoredResult};
}

} // namespace gatehouse
