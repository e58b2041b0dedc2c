#include "services/agent/ModelPool.h"

namespace gatehouse {

ModelPool::ModelPool(ModelChoice main, const Config &config, std::stop_token stop)
    : m_main(std::move(main)), m_config(config), m_stop(std::move(stop))
{
}

Result<ModelClient *> ModelPool::client(const QString &spec)
{
    std::unique_ptr<ModelClient> &client = m_clients[spec];
    if (client)
        return client.get();
    const ModelChoice choice = spec.isEmpty() ? m_main : m_main.other(spec);
    return connectModel(choice, m_config, m_stop).map([&client](std::unique_ptr<ModelClient> connected) {
        client = std::move(connected);
        return client.get();
    });
}

} // namespace gatehouse
