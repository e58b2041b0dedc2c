#pragma once

#include "services/llm/Connect.h"

#include <map>

namespace gatehouse {

/// A turn's model clients, each connected when it is first needed: a review or a check needs no key.
class ModelPool {
public:
    ModelPool(ModelChoice main, const Config &config, std::stop_token stop);

    /// The thread's own model if `spec` is empty.
    Result<ModelClient *> client(const QString &spec = {});
    /// The same models with no client yet, since a client belongs to the thread that made it.
    ModelPool forAnotherThread() const { return {m_main, m_config, m_stop}; }

private:
    ModelChoice m_main;
    const Config &m_config;
    std::stop_token m_stop;
    std::map<QString, std::unique_ptr<ModelClient>> m_clients;
};

} // namespace gatehouse
