#include "services/llm/ReplyStream.h"

#include "models/Tr.h"
#include "services/base/Json.h"

namespace gatehouse {

ReplyStream::ReplyStream(const Endpoint &endpoint, QString model, const ProgressSink &progress)
    : m_endpoint(endpoint),
      m_model(std::move(model)),
      m_draft{.progress = progress, .model = m_model},
      m_reader(endpoint.protocol->makeReader(m_draft))
{
}

bool ReplyStream::feed(QByteArrayView bytes)
{
    // Servers mislabel their content, so the first byte that is not blank decides.
    if (const QByteArrayView start = bytes.trimmed(); m_form == Form::Unknown && !start.isEmpty()) {
        bytes = bytes.sliced(start.data() - bytes.data());
        const Form ofJson = m_endpoint.protocol->streamsLines() ? Form::Lines : Form::Document;
        m_form = start.front() == '{' ? ofJson : Form::Events;
        if (start.front() == '<')
            m_form = Form::Foreign;
    }
    if (m_form == Form::Lines)
        return feedLines(bytes);
    if (m_form == Form::Document)
        return feedDocument(bytes);
    if (m_form != Form::Events)
        return m_form != Form::Foreign;

    const Result<QByteArrayList> events = m_events.feed(bytes);
    if (!events)
        fail(HttpFailure::TooLarge, {});
    for (const QByteArray &data : events.value_or(QByteArrayList()))
        read(data);
    return !m_setback && !m_draft.closed;
}

bool ReplyStream::feedDocument(QByteArrayView bytes)
{
    if (m_document.size() + bytes.size() > HttpResponse::LargestBody)
        fail(HttpFailure::TooLarge, {});
    else
        m_document.append(bytes);
    return !m_setback;
}

bool ReplyStream::feedLines(QByteArrayView bytes)
{
    m_lines.append(bytes);
    while (const std::optional<QByteArray> line = m_lines.takeLine())
        read(*line);
    if (m_lines.hasOverflowed())
        fail(HttpFailure::TooLarge, {});
    return !m_setback && !m_draft.closed;
}

tl::expected<Reply, Setback> ReplyStream::finish()
{
    if (m_form == Form::Lines)
        m_document = m_lines.takeRest();
    for (const QByteArray &data : m_form == Form::Events ? m_events.finish() : QByteArrayList{m_document})
        read(data);
    if (!m_setback && !m_draft.whole) {
        if (m_form == Form::Document || m_form == Form::Foreign)
            m_setback = Setback{notAModelServer(m_endpoint)};
        else
            fail(HttpFailure::Dropped, Tr::tr("the stream ended early"));
    }
    if (!m_setback && !m_draft.fault.isEmpty())
        fail(HttpFailure::Dropped, m_draft.fault);
    if (!m_setback && m_draft.refused) {
        m_setback =
            Setback{{Error::Denied, Tr::tr("%1 withheld the reply under its content rules. Reword the request, or "
                                           "choose another model.")
                                        .arg(m_endpoint.label())}};
    }
    if (m_setback)
        return tl::unexpected(*m_setback);

    m_reader->finish();
    Reply &reply = m_draft.reply;
    if (reply.reasoning != Reasoning())
        reply.reasoning.provider = m_endpoint.provider.name;
    for (ToolCall &call : reply.calls) {
        if (call.arguments.trimmed().isEmpty() && !reply.cutOff)
            call.arguments = "{}";
    }
    return reply;
}

void ReplyStream::read(const QByteArray &data)
{
    if (m_setback || m_draft.closed || data.trimmed().isEmpty())
        return;
    if (data.startsWith("[DONE]")) {
        m_draft.whole = m_draft.closed = true;
        return;
    }
    // Skipping an event could silently drop a piece of a file that the model is writing.
    const Json event = parseJson(data);
    if (event.is_discarded())
        fail(HttpFailure::Dropped, Tr::tr("part of it is not JSON"));
    else if (!memberOf(event, "error").is_null() || textOf(event, "object") == "error" ||
             textOf(event, "type") == "error")
        m_setback = explainResponse({.status = 200, .body = data}, m_endpoint, m_model);
    else if (textOf(event, "type") == "response.failed")
        m_setback =
            explainResponse({.status = 200, .body = dumpJson(memberOf(event, "response"))}, m_endpoint, m_model);
    else
        m_reader->read(event);
}

void ReplyStream::fail(HttpFailure::Kind kind, const QString &detail)
{
    m_setback = explainFailure({kind, detail}, m_endpoint, true);
}

} // namespace gatehouse
