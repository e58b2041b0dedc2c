#pragma once

#include "services/llm/Discovery.h"
#include "services/llm/LlamaServer.h"
#include "services/llm/Protocol.h"

namespace gatehouse {

/// A provider that is ready to be asked: its address is checked and its key is at hand.
struct Endpoint {
    Provider provider;
    const Protocol *protocol = nullptr;
    QUrl url;
    QString key;
    KeySource keySource;                 ///< None, with a key, for one that was just typed.
    std::shared_ptr<LlamaServer> server; ///< Set if Gatehouse runs it. It lasts at least as long as this.

    /// A request to this provider, with its key, proxy and timeout.
    HttpRequest request(const QUrl &target, const QByteArray &body = {}) const;
    /// For messages: the provider's name and where it was sought.
    QString label() const;
};

/// An address as people type or paste it, made into a base URL.
Result<QUrl> parseBaseUrl(const Provider &provider);

/// A key as people paste it, without the blanks and quotes around it.
Result<QString> cleanKey(const QString &key, const QString &source);

/// Uses `typedKey` if there is one, and else the provider's own, which may mean waiting for the keychain.
Result<Endpoint> openEndpoint(const Provider &provider, const QString &typedKey, const std::stop_token &stop);

/// For LlamaProvider: starts the server of that file or name, unless it runs already, and waits until it is ready.
Result<Endpoint> openLlamaEndpoint(Provider provider, const QString &source, const Config &config,
                                   const LlamaProgressSink &progress, const std::stop_token &stop);

} // namespace gatehouse
