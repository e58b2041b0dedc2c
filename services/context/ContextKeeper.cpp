#include "services/context/ContextKeeper.h"

#include "models/Tr.h"
#include "services/context/Summary.h"
#include "services/context/Tokens.h"
#include "services/hooks/TurnHooks.h"
#include "services/subagents/Crew.h"

namespace gatehouse {
namespace {

constexpr qint64 MostSummaryTokens = 4000;
constexpr qint64 MostKeptTokens = 20'000;

/// A size that nobody states may have been found out in an earlier turn.
qint64 startingWindow(const ContextRecord::Count &last, const QString &spec, qint64 stated)
{
    return stated == 0 && last.model == spec ? last.window : stated;
}

/// Brings the estimate into line with what the provider has counted, unless that is past belief.
void calibrate(ContextUse &use, qint64 counted, qint64 estimated)
{
    if (counted < estimated * 2 / 3 || estimated == 0)
        return;
    for (qint64 *part : {&use.system, &use.memory, &use.skills, &use.tools, &use.summary, &use.messages, &use.results})
        *part = *part * counted / estimated;
}

bool holdsPicture(const ContextView &view)
{
    return std::ranges::any_of(view.kept(),
                               [](const ContextEntry &each) { return !each.message->mediaType.isEmpty(); });
}

/// What one event added stays together, and so do a call and its results.
bool mayCutBefore(const QList<ContextView::Entry> &entries, qsizetype index)
{
    const auto isEarlier = [&](const ContextEntry &entry) { return entry.number < entries.at(index).number; };
    return entries.at(index).message->role != Message::Role::Tool &&
           std::all_of(entries.begin(), entries.begin() + index, isEarlier);
}

/// The start of what the model has yet to answer: the results of its last calls, or else what followed its last words.
qsizetype firstUnanswered(const QList<ContextView::Entry> &entries)
{
    for (qsizetype at = entries.size() - 1; at >= 0; --at) {
        if (const Message &message = *entries.at(at).message; message.role == Message::Role::Assistant)
            return message.calls.isEmpty() ? at + 1 : at;
    }
    return 0;
}

} // namespace

ContextKeeper::ContextKeeper(TurnContext &turn, SystemPrompt prompt, QString spec, qint64 statedWindow)
    : m_turn(turn),
      m_prompt(std::move(prompt)),
      m_spec(std::move(spec)),
      m_window(startingWindow(record().count(), m_spec, statedWindow)),
      m_firstMode(turn.gate.mode()),
      m_toldMode(m_firstMode)
{
}

ContextUse ContextKeeper::measure()
{
    return measure(m_view, record());
}

Result<Reply> ContextKeeper::complete(ModelClient &model, const ProgressSink &progress)
{
    bool refusedPicture = false;
    for (bool wasRefused = false;; wasRefused = true) {
        if (const Result<> ready = tellMode().and_then([&] { return makeRoom(wasRefused); }); !ready)
            return failure(ready.error());
        const ContextUse use = measure();
        m_turn.showContext(use);
        Result<Reply> reply =
            model.complete({.system = currentPrompt().text, .history = m_view.history(), .tools = m_turn.tools.specs()},
                           progress, m_turn.stop);
        if (reply)
            m_window.noteAccepted();
        // A server or a proxy may refuse a picture for its bytes, which says nothing about the window.
        if (reply && refusedPicture)
            m_window.forgetRefusals();
        refusedPicture = refusedPicture || holdsPicture(m_view);
        // A local server tells its size only once it has loaded the model.
        const qint64 believed = m_window.tokens();
        if (model.contextWindow() > 0)
            m_window.restate(model.contextWindow());
        if (reply || reply.error().kind != Error::Overflow)
            return reply;
        const bool isExplained = m_window.tokens() < std::min(believed, use.total());
        if (!m_turn.compaction.autoCompact || !(isExplained || m_window.noteRefused(use.total())))
            return failure(explainOverflow(reply.error()));
    }
}

Result<> ContextKeeper::compactNow(const QString &instructions)
{
    const ContextUse use = measure();
    const qsizetype cut = chooseCut(m_window.tokens() - use.fixed(), true);
    if (cut == 0)
        return failure(Error::Invalid, Tr::tr("There is nothing to compact yet."));
    return m_turn.crew.hooks()
        .beforeCompaction(m_turn.journal.conversation().agent(), true, instructions)
        .and_then([&] { return compact(cut, {true, instructions}); });
}

/// The mode and the criteria are given as they were when the context began. Changes have come as messages since.
SystemPrompt ContextKeeper::currentPrompt() const
{
    const Situation &opening = record().opening();
    const bool hasLoggedMode = m_turn.journal.conversation().agent().isEmpty() && m_firstMode != Mode::Headless;
    SystemPrompt prompt = m_prompt;
    prompt.text += describeMode(hasLoggedMode ? opening.mode : m_firstMode) + opening.criteria;
    return prompt;
}

ContextUse ContextKeeper::measure(ContextView &view, const ContextRecord &record) const
{
    view.update(record, m_window.tokens());
    ContextUse use = view.measure(currentPrompt(), m_turn.tools.specs());
    if (const ContextRecord::Count &count = record.count(); count.model == m_spec && count.window == window()) {
        const qint64 since = view.tokensBefore(std::numeric_limits<qint64>::max()) - view.tokensBefore(count.number);
        calibrate(use, count.tokens, use.total() - since);
    }
    use.window = window();
    if (m_turn.compaction.autoCompact)
        use.compactsAt = m_window.tokens() * m_turn.compaction.compactAtPercent / 100;
    return use;
}

/// A switch of mode is stored with the next event, and reaches only the main agent's conversation that way.
Result<> ContextKeeper::tellMode()
{
    const Mode mode = m_turn.gate.mode();
    const Conversation &conversation = m_turn.journal.conversation();
    if (conversation.agent().isEmpty())
        return mode == Mode::Headless || mode == conversation.mode() ? Result<>() : m_turn.journal.recordAll({}, {});
    if (std::exchange(m_toldMode, mode) == mode)
        return {};
    return m_turn.journal.record(Hint{describeMode(mode).trimmed()});
}

Result<> ContextKeeper::makeRoom(bool wasRefused)
{
    const ContextUse use = measure();
    if (use.compactsAt == 0 || use.total() <= use.compactsAt)
        return {};
    const qsizetype cut = chooseCut(use.compactsAt - use.fixed(), false);
    qint64 freed = 0;
    for (const ContextView::Entry &entry : m_view.kept().first(cut))
        freed += entry.tokens;
    // Where the instructions alone nearly fill the window, every step would pay for a summary that frees nothing.
    const bool isWorthIt = freed > (wasRefused ? 0 : m_window.tokens() / 10);
    if (!isWorthIt)
        return {};
    TurnHooks &hooks = m_turn.crew.hooks();
    // Against a hook's will, the work goes on uncompacted for as long as it fits.
    if (const Result<> allowed = hooks.beforeCompaction(m_turn.journal.conversation().agent(), false, {}); !allowed)
        return wasRefused || !hooks.mayGoOn() ? allowed : m_turn.journal.noticeOnce(allowed.error().message);
    return compact(cut, {}).and_then([&] { return hooks.deliverNews(m_turn.journal); });
}

/// How many of the entries a summary is to replace, where the conversation may take `room` tokens.
qsizetype ContextKeeper::chooseCut(qint64 room, bool keepsLittle) const
{
    const QList<ContextView::Entry> &entries = m_view.kept();
    const qsizetype unanswered = firstUnanswered(entries);
    const qint64 forAnswered = keepsLittle ? 0 : std::min(room / 6, MostKeptTokens);
    qsizetype cut = entries.size();
    qint64 kept = 0;
    for (qsizetype at = entries.size() - 1; at >= 0; --at) {
        kept += entries.at(at).tokens;
        if (kept > (at >= unanswered ? room / 2 : forAnswered))
            break;
        if (mayCutBefore(entries, at))
            cut = at;
    }
    return cut;
}

Result<> ContextKeeper::compact(qsizetype cut, const Wish &wish)
{
    const Result<Compacted> compacted = summarise(cut, wish);
    if (!compacted)
        return failure(compacted.error());
    if (const Result<> recorded = m_turn.journal.record(*compacted); !recorded)
        return recorded;

    m_turn.crew.hooks().afterCompaction(m_turn.journal.conversation().agent(), m_spec);
    m_turn.showContext(measure());
    if (m_view.promptsLeftOut() == 0)
        return {};
    return m_turn.journal.noticeOnce(Tr::tr("Your messages alone no longer fit the model's context. It keeps the first "
                                            "and the newest word for word, and has the others only as a summary."));
}

Result<Compacted> ContextKeeper::summarise(qsizetype cut, const Wish &wish)
{
    Compacted compacted{.tokensBefore = measure().total(), .byRequest = wish.byRequest};
    const SummaryOrder order{record().summary(), record().entries().sliced(record().firstKept(), cut),
                             wish.instructions, std::min(m_window.tokens() / 10, MostSummaryTokens)};
    compacted.keptFrom = std::ranges::max(order.entries, {}, &ContextEntry::number).number + 1;

    const Result<ModelClient *> model = m_turn.models.client(m_turn.compaction.summaryModel);
    const Result<Summary> summary = model.and_then([&](ModelClient *writer) {
        compacted.model = writer->spec();
        WindowSize another(writer->contextWindow());
        return writeSummary(order, *writer, compacted.model == m_spec ? m_window : another, m_turn.progress,
                            m_turn.stop);
    });
    if (!summary && summary.error().kind == Error::Cancelled)
        return failure(summary.error());
    if (!summary) {
        return failure(summary.error().kind,
                       Tr::tr("The conversation could not be compacted. %1").arg(summary.error().message));
    }
    compacted.summary = summary->text;
    compacted.usage = summary->usage;

    ContextRecord after = record();
    after.compact(compacted, 0);
    ContextView view;
    compacted.tokensAfter = measure(view, after).total();
    return compacted;
}

Error ContextKeeper::explainOverflow(const Error &refusal)
{
    const QString cause =
        m_turn.compaction.autoCompact
            ? Tr::tr("Compacting does not help: the instructions and tools alone take about %1 tokens.")
                  .arg(measure().fixed())
            : Tr::tr("Automatic compaction is off (context.auto_compact). Use /compact.");
    return {refusal.kind, cause + u' ' + refusal.message};
}

} // namespace gatehouse
