#include "ui/sandbox/NetworkField.h"

#include "services/sandbox/providers/Registry.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QStandardItemModel>

namespace gatehouse {

NetworkField::NetworkField()
    : m_mode(controls::comboBox("networkMode", tr("Network"), {tr("Off"), tr("Open"), tr("Only these hosts")})),
      m_list(new QWidget),
      m_hosts(controls::lineField("networkHosts", tr("Allowed hosts"), "pypi, *.example.com")),
      m_presets(controls::button("hostPresets", tr("Add")))
{
    setAccessibleName(tr("Network"));
    m_presets->setDropsDown(true);
    auto *row = new QHBoxLayout(m_list);
    row->setContentsMargins(0, Space::Item, 0, 0);
    row->addWidget(m_hosts, 1);
    row->addWidget(m_presets);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(m_mode);
    column->addWidget(m_list);
    m_list->hide();

    connect(m_presets, &Button::clicked, this, &NetworkField::offerPresets);
    connect(m_mode, &QComboBox::currentIndexChanged, this,
            [this](int mode) { m_list->setVisible(mode == static_cast<int>(NetworkPolicy::Mode::Allowlist)); });
}

Result<NetworkPolicy> NetworkField::policy() const
{
    const auto mode = static_cast<NetworkPolicy::Mode>(m_mode->currentIndex());
    if (mode != NetworkPolicy::Mode::Allowlist)
        return NetworkPolicy{mode};
    Result<NetworkPolicy> listed = parseNetworkPolicy(m_hosts->text(), hostPresets());
    if (listed && listed->mode != mode)
        return failure(Error::Invalid, tr("Name the hosts that the sandbox may reach."));
    return listed;
}

void NetworkField::setPolicy(const NetworkPolicy &network)
{
    m_mode->setCurrentIndex(static_cast<int>(network.mode));
    const bool hasList = network.mode == NetworkPolicy::Mode::Allowlist && !network.hosts.isEmpty();
    m_hosts->setText(hasList ? network.toText().split(u',').join(", ") : QString());
}

void NetworkField::forbid(NetworkPolicy::Mode mode, const QString &reason)
{
    if (const auto *choices = qobject_cast<QStandardItemModel *>(m_mode->model())) {
        choices->item(static_cast<int>(mode))->setEnabled(reason.isEmpty());
        choices->item(static_cast<int>(mode))->setToolTip(plainToolTip(reason));
    }
}

void NetworkField::offerPresets()
{
    QMenu *menu = controls::passingMenu("presetMenu", *this);
    for (const HostPreset &preset : hostPresets()) {
        menu->addAction(preset.label, this, [this, preset] {
            const QString earlier = m_hosts->text().trimmed();
            m_hosts->setText((earlier.isEmpty() ? preset.hosts : QStringList{earlier} + preset.hosts).join(", "));
        });
    }
    controls::popUpBelow(*menu, *m_presets);
}

} // namespace gatehouse
