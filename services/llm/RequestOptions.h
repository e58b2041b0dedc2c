#pragma once

#include "services/llm/Protocol.h"

namespace gatehouse {

/// A request's small members: the protocol's, the reasoning effort and the user's parameters, less what the server
/// has refused and a request can do without.
class RequestOptions {
public:
    /// `parameters` is a JSON object. The effort is the chosen one, else that of the parameters, else the usual one.
    RequestOptions(const Protocol &protocol, ModelSpec to, const QByteArray &parameters, const QString &chosenEffort,
                   QString usualEffort);

    QByteArray write(const ModelRequest &request, bool forceTool) const;

    /// What the server calls the model, which on Azure is its deployment.
    const QString &servedName() const { return m_servedName; }
    /// Ollama's `num_ctx`; 0 if there is none.
    qint64 contextSize() const;
    void setContextSize(qint64 tokens);

    const QString &wantedEffort() const { return m_wantedEffort; }
    /// Empty if none is sent.
    const QString &effort() const { return m_effort; }

    // These take the words of a refusal, and are true if they have changed something that it names.
    bool leaveOutExtra(const QString &refusal);
    bool easeEffort(const QString &refusal);

private:
    const Protocol &m_protocol;
    ModelSpec m_to;
    QString m_servedName;
    QByteArray m_parameters;
    QString m_wantedEffort;
    QString m_effort;
    bool m_effortWins = false; ///< Over the protocol's own names for it, among the parameters.
    QList<QByteArray> m_leftOut;
};

} // namespace gatehouse
