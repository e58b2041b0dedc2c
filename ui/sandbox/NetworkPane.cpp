#include "ui/sandbox/NetworkPane.h"

#include "services/sandbox/Sandboxes.h"
#include "ui/sandbox/NetworkField.h"
#include "ui/sandbox/SandboxWording.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/RowTable.h"

#include <QHBoxLayout>

namespace gatehouse {

void allowHost(SandboxSession &session, const QString &host)
{
    session.perform(NetworkPane::tr("Allowing %1").arg(host),
                    [id = session.record().id, host](const TransferProgress &, const std::stop_token &stop) {
                        return allowSandboxHost(id, host, stop).map([&host](const SandboxRecord &) {
                            return NetworkPane::tr("%1 is allowed from now on.").arg(host);
                        });
                    });
}

NetworkPane::NetworkPane(SandboxSession &session)
    : m_session(session),
      m_shown(session.record().network),
      m_field(new NetworkField),
      m_table(new RowTable("refusedHosts", tr("Refused hosts"),
                           {{tr("Refused host"), 3}, {tr("Attempts"), 1}, {tr("Last"), 2}})),
      m_apply(controls::button("applyNetwork", tr("Apply"))),
      m_allow(controls::button("allowHost", tr("Allow the refused host")))
{
    auto *top = new Panel(&Theme::base, Qt::BottomEdge);
    auto *row = new QHBoxLayout(top);
    row->setContentsMargins(Space::Group, Space::Item, Space::Group, Space::Item + 1);
    row->addWidget(m_field, 1);
    row->addWidget(m_apply, 0, Qt::AlignTop);
    row->addWidget(m_allow, 0, Qt::AlignTop);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(top);
    column->addWidget(m_table, 1);
    m_field->setPolicy(session.record().network);
    present({});

    connect(m_apply, &Button::clicked, this, &NetworkPane::apply);
    connect(m_allow, &Button::clicked, this, [this] { allowHost(m_session, m_table->currentId()); });
    connect(m_table, &RowTable::itemActivated, m_allow, &Button::click);
    connect(m_table, &RowTable::currentIdChanged, this, [this] {
        m_allow->setEnabled(!m_refused.isEmpty() && !m_refused.value(m_table->currentIndex().row()).isPrivate);
    });
    connect(&session, &SandboxSession::jobEnded, this, &NetworkPane::reload);
    connect(&session.place(), &Place::filesChanged, this, &NetworkPane::reload);
}

void NetworkPane::limitTo(const ProviderInfo &provider)
{
    m_field->forbid(NetworkPolicy::Mode::Off, provider.missing.value(Capability::NetworkOff));
    m_field->forbid(NetworkPolicy::Mode::Allowlist, provider.missing.value(Capability::NetworkAllowlist));
    for (QWidget *control : QList<QWidget *>{m_field, m_apply}) {
        control->setEnabled(provider.can(Capability::NetworkSwitch));
        control->setToolTip(plainToolTip(provider.missing.value(Capability::NetworkSwitch)));
    }
}

void NetworkPane::showEvent(QShowEvent * /*event*/)
{
    reload();
}

void NetworkPane::reload()
{
    if (!isVisible())
        return;
    using Found = std::pair<NetworkPolicy, QList<RefusedHost>>;
    const auto read = [record = m_session.record()](const std::stop_token &stop) {
        return Found(findSandbox(record.id).value_or(record).network,
                     hostsRefusedTo(record.id, stop).value_or(QList<RefusedHost>()));
    };
    m_loading.start(this, read, [this](const Found &found) {
        // What the user is typing stays, unless the network itself has changed.
        if (std::exchange(m_shown, found.first) != found.first)
            m_field->setPolicy(found.first);
        present(found.second);
    });
}

void NetworkPane::present(const QList<RefusedHost> &refused)
{
    m_refused = refused;
    QList<RowTable::Row> rows;
    for (const RefusedHost &host : refused) {
        rows.append(
            {host.rule,
             {{host.isPrivate ? tr("%1 (a private address, which cannot be allowed)").arg(host.rule) : host.rule,
               &Theme::text, FontRole::Code},
              {locale().toString(host.attempts), &Theme::muted},
              {locale().toString(host.last.toLocalTime(), QLocale::ShortFormat), &Theme::muted}}});
    }
    m_allow->setEnabled(false);
    m_table->setRows(rows);
}

void NetworkPane::apply()
{
    m_session.perform(tr("Changing the network"), [id = m_session.record().id, wanted = m_field->policy()](
                                                      const TransferProgress &, const std::stop_token &stop) {
        return wanted.and_then([&](const NetworkPolicy &network) { return setSandboxNetwork(id, network, stop); })
            .map([](const SandboxRecord &record) { return tr("Network: %1.").arg(describeNetwork(record.network)); });
    });
}

} // namespace gatehouse
