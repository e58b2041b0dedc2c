#include "services/context/Tokens.h"

namespace gatehouse {
namespace {

constexpr qint64 QuartersPerToken = 4;
constexpr qint64 TokensAroundMessage = 4;
constexpr qint64 TokensPerPicture = 1600;
constexpr char16_t FirstIdeograph = 0x2E80;

/// English has four letters to a token. Figures, signs and other scripts have fewer.
constexpr qint64 quartersOf(char16_t unit)
{
    if ((unit >= u'a' && unit <= u'z') || (unit >= u'A' && unit <= u'Z') || unit == u' ')
        return 1;
    return unit < FirstIdeograph ? 2 : QuartersPerToken;
}

template <typename Iterator>
qsizetype unitsWithin(const Iterator &begin, const Iterator &end, qint64 tokens)
{
    qint64 left = tokens * QuartersPerToken;
    Iterator at = begin;
    for (; at != end && left >= quartersOf(at->unicode()); ++at)
        left -= quartersOf(at->unicode());
    return at - begin;
}

} // namespace

qint64 tokensOf(QStringView text)
{
    qint64 quarters = QuartersPerToken - 1;
    for (const char16_t unit : std::u16string_view(text.utf16(), static_cast<std::size_t>(text.size())))
        quarters += quartersOf(unit);
    return quarters / QuartersPerToken;
}

qint64 tokensOf(const Message &message)
{
    qint64 tokens = TokensAroundMessage + tokensOf(message.text) + tokensOf(message.reasoning.text);
    for (const ToolCall &call : message.calls)
        tokens += TokensAroundMessage + tokensOf(call.name) + tokensOf(call.arguments);
    return tokens + (message.mediaType.isEmpty() ? 0 : TokensPerPicture);
}

qint64 tokensOf(const QList<ToolSpec> &tools)
{
    qint64 tokens = 0;
    // A schema's signs come in runs that are one token each.
    for (const ToolSpec &tool : tools)
        tokens += TokensAroundMessage + tokensOf(tool.description) + (tool.parameters.size() / QuartersPerToken);
    return tokens;
}

qint64 tokensOf(const ModelRequest &request)
{
    qint64 tokens = tokensOf(request.system) + tokensOf(request.tools);
    for (const std::shared_ptr<const Message> &message : request.history)
        tokens += tokensOf(*message);
    return tokens;
}

QStringView headWithin(QStringView text, qint64 tokens)
{
    const QStringView head = text.first(unitsWithin(text.begin(), text.end(), tokens));
    return !head.isEmpty() && head.back().isHighSurrogate() ? head.chopped(1) : head;
}

QStringView tailWithin(QStringView text, qint64 tokens)
{
    const QStringView tail = text.last(unitsWithin(text.rbegin(), text.rend(), tokens));
    return !tail.isEmpty() && tail.front().isLowSurrogate() ? tail.sliced(1) : tail;
}

} // namespace gatehouse
