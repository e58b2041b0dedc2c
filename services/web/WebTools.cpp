#include "services/web/WebTools.h"

#include "services/gate/ThreadMode.h"
#include "services/net/HostList.h"

namespace gatehouse {
namespace {

bool userNamedHost(const QStringList &listed, const std::shared_ptr<const ThreadMode> &thread, const QString &host)
{
    const Authority typed = thread->record().authority;
    return listNamesHost(listed, host) || textNamesHost(typed.prompts.join('\n') + '\n' + typed.objective, host);
}

} // namespace

WebTools::WebTools(const Config &config, const QStringList &allowedHosts, std::shared_ptr<const ThreadMode> thread)
    : m_fetch({config.proxy, config.noProxy},
              std::bind_front(userNamedHost, config.privateHosts + allowedHosts, std::move(thread))),
      m_search(config)
{
}

QList<const Tool *> WebTools::offered() const
{
    QList<const Tool *> tools{&m_fetch};
    if (m_search.isConfigured())
        tools.append(&m_search);
    return tools;
}

} // namespace gatehouse
