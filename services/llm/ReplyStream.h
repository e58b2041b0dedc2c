#pragma once

#include "services/llm/Setback.h"
#include "services/net/EventStream.h"
#include "services/text/LineSplitter.h"

namespace gatehouse {

/// Turns the body of one successful response into a reply, whether it is a stream or a single JSON value.
class ReplyStream {
public:
    ReplyStream(const Endpoint &endpoint, QString model, const ProgressSink &progress);

    /// False once nothing more is wanted.
    bool feed(QByteArrayView bytes);
    tl::expected<Reply, Setback> finish();

private:
    enum class Form { Unknown, Events, Lines, Document, Foreign };

    bool feedDocument(QByteArrayView bytes);
    bool feedLines(QByteArrayView bytes);
    void read(const QByteArray &data);
    void fail(HttpFailure::Kind kind, const QString &detail);

    const Endpoint &m_endpoint;
    QString m_model;
    ReplyDraft m_draft;
    std::unique_ptr<ReplyReader> m_reader;
    Form m_form = Form::Unknown;
    EventStream m_events;
    LineSplitter m_lines{EventStream::LargestEvent};
    QByteArray m_document;
    std::optional<Setback> m_setback;
};

} // namespace gatehouse
