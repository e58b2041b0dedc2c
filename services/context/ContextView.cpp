#include "services/context/ContextView.h"

#include "services/context/Excerpt.h"
#include "services/context/Tokens.h"

#include <array>
#include <ranges>
#include <span>

namespace gatehouse {
namespace {

ContextView::Entry within(ContextEntry entry, qint64 tokens)
{
    if (QString text = excerptOf(entry.message->text, tokens, entry.number);
        text.size() != entry.message->text.size()) {
        Message shorter = *entry.message;
        shorter.text = std::move(text);
        entry.message = std::make_shared<const Message>(std::move(shorter));
    }
    return {entry, tokensOf(*entry.message)};
}

ContextView::Entry whole(const ContextEntry &entry)
{
    return {entry, tokensOf(*entry.message)};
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

qint64 &partOf(ContextUse &use, const ContextEntry &entry)
{
    switch (entry.kind) {
    case ContextEntry::Kind::Summary:
        return use.summary;
    case ContextEntry::Kind::Memory:
        return use.memory;
    case ContextEntry::Kind::Skill:
        return use.skills;
    case ContextEntry::Kind::Prompt:
    case ContextEntry::Kind::Other:
        break;
    }
    return entry.message->role == Message::Role::Tool ? use.results : use.messages;
}

} // namespace

void ContextView::update(const ContextRecord &record, qint64 window)
{
    if (window != m_window || record.summaryEntry().message != m_summary) {
        m_window = window;
        m_summary = record.summaryEntry().message;
        m_fitted.clear();
        writeOpening(record);
    }
    m_kept.clear();
    for (qsizetype at = record.firstKept(); at < record.entries().size(); ++at)
        m_kept.append(fitted(record.entries().at(at)));
}

History ContextView::history() const
{
    History history;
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
        partOf(use, entry) += entry.tokens;
    return use;
}

ContextView::Entry ContextView::fitted(const ContextEntry &entry)
{
    Entry &known = m_fitted[entry.message.get()];
    if (known.message)
        return known;
    if (entry.message->role == Message::Role::Assistant)
        known = whole(entry);
    else
        known = within(entry, entry.kind == ContextEntry::Kind::Other ? resultLimit(m_window) : promptLimit(m_window));
    return known;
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
