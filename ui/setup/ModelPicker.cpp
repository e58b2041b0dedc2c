#include "ui/setup/ModelPicker.h"

#include "services/base/Background.h"
#include "ui/composer/Commands.h"
#include "ui/widgets/Picker.h"

#include <QLocale>

#include <algorithm>

namespace gatehouse {

namespace {

constexpr QLatin1StringView SetupChoice("setup");
constexpr QLatin1StringView EffortChoice("effort");

} // namespace

ModelPicker::ModelPicker(Config config, QString current, QWidget &window)
    : m_config(std::move(config)), m_current(std::move(current))
{
    addKnownModels();
    m_picker = new Picker(
        QStringLiteral("modelPicker"), tr("Search models, or type provider:model"),
        [this](const QString &query) { return choices(query); }, window);
    setParent(m_picker);
    connect(m_picker, &Picker::chosen, this, [this](const QString &spec) {
        if (spec == SetupChoice)
            emit setupRequested();
        else if (spec == EffortChoice)
            emit effortRequested();
        else
            emit chosen(spec);
    });
    search();
}

ModelPicker::~ModelPicker()
{
    m_stop.request_stop();
}

void ModelPicker::offerEffort(const QString &current)
{
    const WindowCommand &effort = windowCommand(CommandId::Effort);
    m_models.insert(std::min<qsizetype>(1, m_models.size()), {EffortChoice, effort.title, {}, current, effort.icon});
    m_picker->refresh();
}

QList<Choice> ModelPicker::choices(const QString &query) const
{
    QList<Choice> matches = matchingChoices(query, m_models);
    if (const Result<ModelSpec> typed = parseModelSpec(query, m_config); typed && query.contains(u':')) {
        const QString spec = typed->toString();
        matches.removeIf([&spec](const Choice &choice) { return choice.id == spec; });
        matches.prepend({.id = spec, .title = tr("Use %1").arg(spec), .icon = QStringLiteral("plus")});
    }
    const WindowCommand &setup = windowCommand(CommandId::Setup);
    matches.append({.id = SetupChoice, .title = setup.title, .icon = setup.icon});
    return matches;
}

void ModelPicker::add(const Provider &provider, const QStringList &models)
{
    for (const QString &model : models) {
        const QString spec = ModelSpec{provider.name, model}.toString();
        if (std::ranges::find(m_models, spec, &Choice::id) != m_models.end())
            continue;
        const bool inUse = spec == m_current;
        m_models.append({spec, model, provider.displayName, inUse ? tr("In use") : QString(),
                         inUse ? QStringLiteral("check") : QStringLiteral("server")});
    }
}

void ModelPicker::addKnownModels()
{
    for (const QString &known : {m_current, m_config.defaultModel, m_config.recentModel}) {
        const Result<ModelSpec> spec = parseModelSpec(known, m_config);
        if (!spec)
            continue;
        if (known == m_current)
            m_current = spec->toString();
        if (const Result<Provider> provider = findProvider(spec->provider, m_config))
            add(*provider, {spec->model});
    }
    for (const Provider &provider : providers(m_config))
        add(provider, provider.models);
}

void ModelPicker::search()
{
    m_jobs += 2;
    m_picker->setNote(tr("Asking your providers for their models…"));
    whenReady(inBackground([config = m_config, stop = m_stop.get_token()] { return findLocalServers(config, stop); }),
              this, [this](const QList<LocalServer> &servers) {
                  for (const LocalServer &server : servers)
                      add(server.provider, server.models);
                  finishJob();
              });
    whenReady(inBackground([config = m_config] { return providersWithKeys(config); }), this,
              [this](const QList<KeyedProvider> &keyed) {
                  for (const KeyedProvider &entry : keyed)
                      ask(entry.provider);
                  finishJob();
              });
    if (const Result<Provider> provider = findProvider(m_current.section(u':', 0, 0), m_config))
        ask(*provider);
}

void ModelPicker::ask(const Provider &provider)
{
    if (m_asked.contains(provider.name) || provider.name == LlamaProvider)
        return;
    m_asked.append(provider.name);
    ++m_jobs;
    const auto list = [name = provider.name, config = m_config, stop = m_stop.get_token()] {
        return listModels({.provider = name}, config, stop);
    };
    whenReady(inBackground(list), this, [this, provider](const Result<QStringList> &models) {
        if (models)
            add(provider, *models);
        else
            m_silent.append(provider.displayName);
        finishJob();
    });
}

void ModelPicker::finishJob()
{
    if (--m_jobs > 0)
        m_picker->refresh();
    else if (m_silent.isEmpty())
        m_picker->setNote({});
    else
        m_picker->setNote(
            tr("No list came from %1. The setup page shows why.").arg(QLocale().createSeparatedList(m_silent)));
}

} // namespace gatehouse
