#include "ui/sandbox/SandboxForm.h"

#include "services/config/Config.h"
#include "services/sandbox/SandboxPlan.h"
#include "services/sandbox/providers/Registry.h"
#include "services/text/Lines.h"
#include "ui/sandbox/NetworkField.h"
#include "ui/sandbox/SandboxWording.h"
#include "ui/widgets/Layouts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace gatehouse {
namespace {

struct TriedProvider {
    ProviderInfo info;
    QStringList snapshots;
};

TriedProvider tryProvider(const QString &name, const std::stop_token &stop)
{
    const Result<Config> settings = loadConfig();
    const auto provider =
        settings.and_then([&name](const Config &config) { return findSandboxProvider(name, config); });
    if (!provider)
        return {{.origin = {name}, .problem = provider.error().message}};
    TriedProvider tried{(*provider)->describe(stop)};
    tried.info.defaults.ttlSeconds = usualTtl(tried.info, *settings);
    if (tried.info.problem.isEmpty() && tried.info.can(Capability::Snapshots))
        tried.snapshots = (*provider)->snapshots(stop).value_or(QStringList());
    return tried;
}

QLineEdit *limitField(const char *name, const QString &label, const char *digits)
{
    QLineEdit *field = controls::lineField(name, label, label);
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(digits), field));
    return field;
}

void showLimit(QLineEdit &field, double limit)
{
    field.setText(limit > 0 ? QString::number(limit, 'g', 10) : QString());
}

void offerChoices(QComboBox &box, const QStringList &choices, const QString &current)
{
    box.clear();
    box.addItems(choices);
    box.setCurrentText(current);
}

} // namespace

void fillWithProviders(QComboBox &box, const QString &preferred, std::function<void()> then)
{
    const auto list = [] {
        const Config config = loadConfig().value_or(Config());
        QStringList names;
        for (const auto &provider : allSandboxProviders(config))
            names.append(provider->origin().name);
        return std::pair(names, config.sandboxes.defaultProvider);
    };
    whenReady(inBackground(list), &box,
              [&box, preferred, then = std::move(then)](const std::pair<QStringList, QString> &found) {
                  // One that is not known stays the choice, so that its error shows and no other stands in for it.
                  const QString chosen = preferred.isEmpty() ? found.second : preferred;
                  box.addItems(found.first.contains(chosen) ? found.first : found.first + QStringList{chosen});
                  box.setCurrentText(chosen);
                  then();
              });
}

SandboxForm::SandboxForm(SandboxRequest asked)
    : m_asked(std::move(asked)),
      m_fields(controls::formLayout()),
      m_provider(controls::comboBox("provider", tr("Provider"))),
      m_summary(controls::paragraph("providerSummary", {}, FontRole::Note)),
      m_source(controls::comboBox("imageOrHost", tr("Image or host"))),
      m_snapshot(controls::comboBox("snapshot", tr("Snapshot"))),
      m_network(new NetworkField),
      m_ttl(controls::lineField("ttl", tr("Lasts"))),
      m_toolchains(controls::lineField("toolchains", tr("Toolchains"))),
      m_addToolchain(controls::iconButton("addToolchain", "folder", tr("Add a toolchain folder")))
{
    m_source->setEditable(true);
    m_snapshot->setEditable(true);
    m_summary->setMinimumWidth(300); // the form sizes a row for its narrowest wrapping
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    if (m_asked.ttlSeconds)
        m_ttl->setText(QString::number(*m_asked.ttlSeconds));

    setFocusProxy(m_provider);
    QVBoxLayout *column = flushColumn(this);
    column->addLayout(m_fields);
    column->addStretch();
    controls::addField(*m_fields, m_provider);
    m_fields->addRow(QString(), m_summary);
    for (QWidget *field : QList<QWidget *>{m_source, m_snapshot, m_network, createLimits(), m_ttl})
        controls::addField(*m_fields, field);
    controls::addField(*m_fields, m_toolchains, m_addToolchain);

    connect(m_addToolchain, &Button::clicked, this, [this] {
        controls::pickPaths(
            *this, m_addToolchain->accessibleName(), QFileDialog::Directory, [this](const QStringList &folders) {
                m_toolchains->setText((m_toolchains->text().split(u':', Qt::SkipEmptyParts) + folders).join(u':'));
            });
    });
    fillWithProviders(*m_provider, m_asked.provider, [this] {
        connect(m_provider, &QComboBox::currentIndexChanged, this, &SandboxForm::providerChosen);
        connect(m_provider, &QComboBox::currentIndexChanged, this, &SandboxForm::describeProvider);
        describeProvider();
    });
}

QWidget *SandboxForm::createLimits()
{
    m_cpus = limitField("cpus", tr("CPUs"), R"([0-9]{0,3}(\.[0-9]{0,2})?)");
    m_memory = limitField("memory", tr("Memory, MiB"), "[0-9]{0,8}");
    m_processes = limitField("processes", tr("Processes"), "[0-9]{0,7}");
    auto *limits = new QWidget;
    limits->setAccessibleName(tr("Limits"));
    auto *row = new QHBoxLayout(limits);
    row->setContentsMargins({});
    row->addWidget(m_cpus, 3);
    row->addWidget(m_memory, 5);
    row->addWidget(m_processes, 4);
    return limits;
}

void SandboxForm::describeProvider()
{
    m_info.reset();
    m_summary->setColor(&Theme::muted);
    m_summary->setText(tr("Trying it out…"));
    emit readinessChanged();
    m_describing.start(this, std::bind_front(tryProvider, m_provider->currentText()),
                       [this](const TriedProvider &tried) { adopt(tried.info, tried.snapshots); });
}

void SandboxForm::adopt(const ProviderInfo &info, const QStringList &snapshots)
{
    m_info = info;
    const bool isProgram = info.origin.kind != ProviderOrigin::Kind::BuiltIn;
    const ColorToken usual = isProgram ? &Theme::warn : &Theme::muted;
    m_summary->setColor(isReady() ? usual : &Theme::bad);
    m_summary->setText(isReady() ? joinSentences({info.summary, isProgram ? describeOrigin(info.origin) : QString()})
                                 : tr("It cannot be used now."));

    const auto needs = [&info](QWidget *field, Capability capability) {
        field->setEnabled(info.can(capability));
        field->setToolTip(info.can(capability) ? QString() : plainToolTip(info.missing.value(capability)));
    };
    const bool takesHost = info.can(Capability::Host);
    needs(m_source, takesHost ? Capability::Host : Capability::Image);
    needs(m_snapshot, Capability::Snapshots);
    needs(m_cpus, Capability::CpuLimit);
    needs(m_memory, Capability::MemoryLimit);
    needs(m_processes, Capability::ProcessLimit);
    needs(m_toolchains, Capability::Toolchains);
    needs(m_addToolchain, Capability::Toolchains);
    m_network->forbid(NetworkPolicy::Mode::Off, info.missing.value(Capability::NetworkOff));
    m_network->forbid(NetworkPolicy::Mode::Allowlist, info.missing.value(Capability::NetworkAllowlist));
    if (const ProfileTraits traits = traitsOf(m_asked.profile); traits.needsClosedNetwork)
        m_network->forbid(NetworkPolicy::Mode::Open, tr("The %1 profile needs a closed network.").arg(traits.name));

    const SandboxLimits limits = m_asked.limits.value_or(info.defaults.limits);
    offerChoices(*m_source, info.choices, takesHost ? info.defaults.host : info.defaults.image);
    offerChoices(*m_snapshot, snapshots, m_asked.snapshot);
    m_network->setPolicy(m_asked.network.value_or(info.defaults.network));
    m_source->lineEdit()->setPlaceholderText(m_source->isEnabled() ? QString() : tr("Not available"));
    m_snapshot->lineEdit()->setPlaceholderText(m_snapshot->isEnabled() ? tr("None. A new name makes one")
                                                                       : tr("Not available"));
    m_toolchains->setPlaceholderText(m_toolchains->isEnabled() ? tr("Folders to show read-only") : tr("Not available"));
    const qint64 ttl = info.defaults.ttlSeconds;
    m_ttl->setPlaceholderText(
        tr("%1, or type 30m, 2h or 7d")
            .arg(ttl > 0 ? tr("%1 h").arg(static_cast<double>(ttl) / 3600, 0, 'g', 3) : tr("No limit")));
    showLimit(*m_cpus, limits.cpus);
    showLimit(*m_memory, static_cast<double>(limits.memoryMiB));
    showLimit(*m_processes, limits.processes);
    m_toolchains->setText(info.defaults.toolchains.join(u':'));
    emit readinessChanged();
}

Result<SandboxRequest> SandboxForm::request() const
{
    SandboxRequest request = m_asked;
    request.provider = m_provider->currentText();
    (m_info && m_info->can(Capability::Host) ? request.host : request.image) = m_source->currentText().trimmed();
    request.snapshot = m_snapshot->currentText().trimmed();
    request.limits =
        SandboxLimits{m_cpus->text().toDouble(), m_memory->text().toLongLong(), m_processes->text().toInt()};
    request.toolchains = m_toolchains->text().split(u':', Qt::SkipEmptyParts);
    request.ttlSeconds.reset();
    if (const QString ttl = m_ttl->text().trimmed(); !ttl.isEmpty()) {
        const Result<qint64> seconds = parseDuration(ttl);
        if (!seconds)
            return failure(seconds.error());
        request.ttlSeconds = *seconds;
    }
    return m_network->policy().map([&request](const NetworkPolicy &network) {
        request.network = network;
        return request;
    });
}

} // namespace gatehouse
