#include "services/context/Summary.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/context/Excerpt.h"
#include "services/context/Tokens.h"

namespace gatehouse {
namespace {

constexpr int MostPieces = 20;
constexpr int MostEmptyReplies = 2;
constexpr qint64 MostTokensOfOutput = 2000;

/// One entry as the summary's model reads it. It has at most about `most` tokens.
QString transcribe(const ContextEntry &entry, qint64 most)
{
    const Message &message = *entry.message;
    if (entry.kind == ContextEntry::Kind::Prompt)
        return enclosed("user", {}, excerptOf(message.text, most));
    const qint64 ofOutput = std::min(most, MostTokensOfOutput);
    if (message.role != Message::Role::Assistant) {
        const QString number = QString(" number=\"%1\"").arg(entry.number);
        return enclosed(message.role == Message::Role::Tool ? "result" : "data", number,
                        excerptOf(message.text, ofOutput));
    }
    QString text = message.text;
    for (const ToolCall &call : message.calls)
        text += "\nCalls " + call.name + ' ' + excerptOf(call.arguments, ofOutput / 2);
    return enclosed("agent", {}, excerptOf(text.trimmed(), most));
}

class SummaryWriter {
public:
    SummaryWriter(const SummaryOrder &order, ModelClient &model, WindowSize &window)
        : m_order(order), m_model(model), m_window(window), m_summary{order.earlier}
    {
    }

    Result<Summary> write(const ProgressSink &progress, const std::stop_token &stop)
    {
        while (m_next < m_order.entries.size()) {
            skipWhatCannotBeRead();
            const auto [request, end] = nextRequest();
            const Result<Reply> reply = m_model.complete(request, progress, stop);
            if (!reply && reply.error().kind == Error::Overflow && m_window.noteRefused(tokensOf(request)))
                continue;
            if (const Result<> taken = reply.and_then([&, end = end](const Reply &said) { return take(said, end); });
                !taken)
                return failure(taken.error());
        }
        if (m_hasSkipped)
            m_summary.text.prepend("[The oldest part was too long to be read, and is not covered.]\n");
        return m_summary;
    }

private:
    qint64 pieceTokens() const { return m_window.tokens() * 3 / 5; }
    qint64 summaryTokens() const { return std::min(m_order.mostTokens, m_window.tokens() / 8); }
    QString line(qsizetype index) const { return transcribe(m_order.entries.at(index), pieceTokens() / 2); }

    /// After a switch to a much smaller model, there could be hundreds of pieces.
    void skipWhatCannotBeRead()
    {
        qint64 room = std::max(1, MostPieces - m_pieces) * pieceTokens();
        qsizetype first = m_order.entries.size();
        while (first > m_next && room > 0)
            room -= tokensOf(line(--first));
        m_hasSkipped = m_hasSkipped || first > m_next;
        m_next = first;
    }

    /// With the index of the first entry that it leaves for later.
    std::pair<ModelRequest, qsizetype> nextRequest() const
    {
        QString text;
        qsizetype end = m_next;
        for (qint64 room = pieceTokens(); end < m_order.entries.size(); ++end) {
            const QString next = line(end);
            room -= tokensOf(next);
            if (room < 0 && end > m_next)
                break;
            text += next + '\n';
        }
        if (!m_summary.text.isEmpty())
            text.prepend(enclosed("notes_so_far", {}, excerptOf(m_summary.text, summaryTokens())) + '\n');
        text += QString("\nWrite the notes now, in at most %1 words.").arg(summaryTokens() / 2);

        QString system = QString::fromUtf8(embeddedFile("prompts/summary.md"));
        if (!m_order.instructions.isEmpty())
            system += "\nThe user asks this of the notes: " + excerptOf(m_order.instructions, summaryTokens());
        return {{.system = system, .history = {std::make_shared<const Message>(Message{.text = text})}}, end};
    }

    Result<> take(const Reply &reply, qsizetype end)
    {
        m_window.noteAccepted();
        m_summary.usage += reply.usage;
        if (!reply.text.trimmed().isEmpty()) {
            m_summary.text = excerptOf(maskSecrets(reply.text).trimmed(), m_order.mostTokens);
            m_next = end;
            ++m_pieces;
        } else if (++m_emptyReplies == MostEmptyReplies) {
            return failure(Error::Invalid, Tr::tr("%1 answers with nothing when it is asked for a summary. Try again, "
                                                  "or set context.summary_model to another model.")
                                               .arg(m_model.spec()));
        }
        return {};
    }

    const SummaryOrder &m_order;
    ModelClient &m_model;
    WindowSize &m_window;
    Summary m_summary;
    qsizetype m_next = 0;
    int m_pieces = 0;
    int m_emptyReplies = 0;
    bool m_hasSkipped = false;
};

} // namespace

Result<Summary> writeSummary(const SummaryOrder &order, ModelClient &model, WindowSize &window,
                             const ProgressSink &progress, const std::stop_token &stop)
{
    const auto relay = [&progress](const Progress &step) {
        if (std::holds_alternative<AwaitingModel>(step))
            progress(Waiting{Waiting::For::Summary});
        else if (std::holds_alternative<RetryScheduled>(step))
            progress(step);
    };
    return SummaryWriter(order, model, window).write(relay, stop);
}

} // namespace gatehouse
