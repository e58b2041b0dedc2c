#pragma once

#include "services/llm/Protocol.h"

#include <unordered_map>

namespace gatehouse {

/// Writes request bodies. Each message is encoded once, so a step costs a copy of the history and no more.
class RequestWriter {
public:
    RequestWriter(const Protocol &protocol, QString provider) : m_protocol(protocol), m_provider(std::move(provider)) {}

    /// `options` is a JSON object with at least one member.
    QByteArray write(const ModelRequest &request, const QByteArray &options);

private:
    const Protocol &m_protocol;
    QString m_provider;
    /// The key keeps the message alive, so that no other can come to have its address.
    std::unordered_map<std::shared_ptr<const Message>, QByteArray> m_written;
};

} // namespace gatehouse
