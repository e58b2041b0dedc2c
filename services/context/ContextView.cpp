#include "services/context/ContextView.h"

#include "services/context/Excerpt.h"
#include "services/context/Tokens.h"

#include <array>
#include <ranges>
#include <span>

namespace gatehouse {
namespace {

qint64 ContextUse::*partOf(const ContextEntry &entry)
{
    switch (entry.kind) {
    case ContextEntry::Kind::Summary:
        return &ContextUse::summary;
    case ContextEntry::Kind::Memory:
        return &ContextUse::memory;
    case ContextEntry::Kind::Skill:
        return &ContextUse::skills;
    case ContextEntry::Kind::Prompt:
    case ContextEntry::Kind::Other:
        break;
    }
    return entry.message->role == Message::Role::Tool ? &ContextUse::results : &ContextUse::messages;
}

ContextView::Entry whole(const ContextEntry &entry)
{
    return {entry, tokensOf(*entry.message), partOf(entry)};
}

ContextView::Entry within(ContextEntry entry, qint64 tokens)
{
    if (QString text = excerptOf(entry.message->text, tokens, entry.number);
        text.size() != entry.message->text.size()) {
        Message shorter = *entry.message;
        shorter.text = std::move(text);
        entry.message = std::make_shared<const Message>(std::move(shorter));
    }
    return whole(entry);
}

ContextView::Entry remarkEntry(const QString &text)
{
    return whole({std::make_shared<const Message>(Message{.text = enclosed("gatehouse", {}, text)})});
}

/// Both lists as one range, with no copy.
auto inTurn(const QList<ContextView::Entry> &first, const QList<ContextView::Entry> &second)
{
    using Entries = std::span<const ContextView::Entry>;
    return std::array{Entries(first), Entries(second)} | std::views::join;
}

} // namespace

void ContextView::update(const ContextRecord &record, qint64 window)
{
    if (window != m_window || record.summaryEntry().message != m_summary) {
        m_window = window;
        m_summary = record.summaryEntry().message;
        m_wholes.clear();
        writeOpening(record);
    }
    // Only the record's end ever changes, and fitting all of a long one again would cost more than the rest of a step.
    const auto entries = std::span(record.entries()).subspan(static_cast<size_t>(record.firstKept()));
    const auto wholeOf = [](const ContextEntry &entry) { return entry.message.get(); };
    const auto changed = std::ranges::mismatch(entries, m_wholes, {}, wholeOf).in1;
    m_kept.resize(changed - entries.begin());
    m_wholes.resize(m_kept.size());
    for (const ContextEntry &entry : std::span(changed, entries.end())) {
        m_kept.append(fitted(entry));
        m_wholes.append(wholeOf(entry));
    }
}

History ContextView::history() const
{
    History history;
    history.reserve(m_opening.size() + m_kept.size());
    for (const Entry &entry : inTurn(m_opening, m_kept))
        history.append(entry.message);
    return history;
}

qint64 ContextView::tokensBefore(qint64 number) const
{
    qint64 tokens = 0;
    for (const Entry &entry : inTurn(m_opening, m_kept))
        tokens += entry.number < number ? entry.tokens : 0;
    return tokens;
}

ContextUse ContextView::measure(const SystemPrompt &prompt, const QList<ToolSpec> &tools) const
{
    ContextUse use{.memory = tokensOf(prompt.memory), .skills = tokensOf(prompt.skills), .tools = tokensOf(tools)};
    use.system = std::max<qint64>(0, tokensOf(prompt.text) - use.memory - use.skills);
    for (const Entry &entry : inTurn(m_opening, m_kept))
        use.*entry.part += entry.tokens;
    return use;
}

ContextView::Entry ContextView::fitted(const ContextEntry &entry) const
{
    if (entry.message->role == Message::Role::Assistant)
        return whole(entry);
    return within(entry, entry.kind == ContextEntry::Kind::Other ? resultLimit(m_window) : promptLimit(m_window));
}

/// The newest and the first of the earlier prompts always stay. Of the others, as many of the latest as fit.
void ContextView::writeOpening(const ContextRecord &record)
{
    m_opening.clear();
    m_promptsLeftOut = 0;
    if (!m_summary)
        return;
    QList<ContextEntry> prompts = record.entries().first(record.firstKept());
    prompts.removeIf([](const ContextEntry &entry) { return entry.kind != ContextEntry::Kind::Prompt; });

    const qint64 limit = promptLimit(m_window);
    QList<Entry> first;
    QList<Entry> latest;
    qint64 used = 0;
    if (!prompts.isEmpty()) {
        latest.append(within(prompts.takeLast(), limit));
        used += latest.first().tokens;
    }
    if (!prompts.isEmpty()) {
        first.append(within(prompts.takeFirst(), std::max(limit - used, limit / 4)));
        used += first.first().tokens;
    }
    for (; !prompts.isEmpty() && used + tokensOf(*prompts.last().message) <= limit / 2; used += latest.first().tokens)
        latest.prepend(whole(prompts.takeLast()));
    m_promptsLeftOut = prompts.size();

    m_opening << remarkEntry("This conversation was compacted to fit your context. Of its earlier part, you have the "
                             "requests that were made of you, word for word, and then a summary of what was done.")
              << first;
    if (m_promptsLeftOut > 0) {
        m_opening << remarkEntry(
            QString("%1 of the user's messages are left out here for lack of room.").arg(m_promptsLeftOut));
    }
    m_opening << latest << whole(record.summaryEntry());
}

} // namespace gatehouse
