#include "app/headless/TextPrinter.h"

#include "app/terminal/Output.h"
#include "models/Tr.h"

namespace gatehouse {

Result<> TextPrinter::show(const Event &event)
{
    const auto *message = event.as<AssistantMessage>();
    return message != nullptr && event.agent.isEmpty() ? settle(message->reply.text) : Result<>();
}

Result<> TextPrinter::show(const Progress &progress)
{
    if (m_pace != Pace::Live)
        return {};
    if (const auto *delta = std::get_if<TextDelta>(&progress))
        return stream(delta->text);
    if (std::holds_alternative<AwaitingModel>(progress) || std::holds_alternative<RetryScheduled>(progress))
        return settle({});
    return {};
}

Result<> TextPrinter::end(const RunSummary & /*summary*/, const Exit & /*exit*/)
{
    return m_pace == Pace::AtEnd ? printText(m_held) : settle({});
}

Result<> TextPrinter::stream(const QString &delta)
{
    // White space waits for what follows, so that CR LF is never split and a message's end can be trimmed.
    qsizetype end = delta.size();
    while (end > 0 && delta.at(end - 1).isSpace())
        --end;
    if (end == 0) {
        m_held += delta;
        return {};
    }
    const QString ready = std::exchange(m_held, delta.sliced(end)) + delta.first(end);
    m_streamed += ready;
    return printText(ready);
}

/// Completes what was streamed so that it becomes `message`, or else sets it aside and starts again.
Result<> TextPrinter::settle(const QString &message)
{
    const QString rest = message.trimmed().isEmpty() ? QString() : message + (message.endsWith('\n') ? "" : "\n");
    if (m_pace == Pace::AtEnd) {
        m_held += rest;
        return {};
    }
    m_held.clear();
    const QString streamed = std::exchange(m_streamed, {});
    if (rest.startsWith(streamed))
        return printText(rest.sliced(streamed.size()));
    return printText("\n").and_then([&rest] {
        printNote(Tr::tr("[The text above is withdrawn.]"));
        return printText(rest);
    });
}

} // namespace gatehouse
