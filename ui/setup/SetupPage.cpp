#include "ui/setup/SetupPage.h"

#include "services/base/Background.h"
#include "ui/setup/LlamaForm.h"
#include "ui/setup/ModelForm.h"
#include "ui/tour/TourOffer.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/ChoiceList.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/SegmentedControl.h"

#include <QBoxLayout>
#include <QVBoxLayout>

#include <algorithm>

namespace gatehouse {

namespace {

constexpr int SetupWidth = 540;
constexpr int FindingRows = 5;

} // namespace

SetupPage::SetupPage(Config config)
    : m_config(std::move(config)),
      m_findings(new ChoiceList(QStringLiteral("setupFindings"), tr("Found on this computer"), FindingRows)),
      m_searchNote(controls::paragraph("setupSearchNote")),
      m_searchAgain(new Button(tr("Look again"), Button::Kind::Flat)),
      m_form(new ModelForm),
      m_status(controls::paragraph("setupStatus")),
      m_save(new Button(tr("Test and save"), Button::Kind::Primary))
{
    setObjectName(QStringLiteral("setupPage"));
    setAccessibleName(tr("Set up a model"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    auto *content = new QWidget;
    QVBoxLayout *page = flushColumn(content);
    page->setContentsMargins(0, Space::Section, 0, Space::Section);
    QVBoxLayout *column = addCenteredColumn(*page, SetupWidth);
    column->addWidget(new Label(tr("Choose a model"), FontRole::Title));
    column->addWidget(controls::paragraph(
        "setupIntroduction", tr("Use a model on this computer or a hosted service. Your messages, and the files "
                                "that the agent reads, go only to the one that you choose.")));
    addWays(*column);
    page->addStretch(1);
    addCenteredColumn(*page, SetupWidth)->addWidget(createTourOffer());
    setWidget(content);
    setFocusProxy(m_form);

    m_form->setProviders(providers(m_config), {});
    connect(m_form, &ModelForm::edited, this, &SetupPage::startOver);
    connect(m_form, &ModelForm::listRequested, this, &SetupPage::list);
    connect(m_form, &ModelForm::saveRequested, m_save, &Button::click);
    search();
}

SetupPage::~SetupPage()
{
    m_search.request_stop();
    m_request.request_stop();
}

void SetupPage::addWays(QVBoxLayout &column)
{
    auto *server = new QWidget;
    QVBoxLayout *serverColumn = flushColumn(server);
    serverColumn->setSpacing(Space::Item);
    addFindings(*serverColumn);
    serverColumn->addSpacing(Space::Item);
    serverColumn->addWidget(m_form);
    addActions(*serverColumn);

    auto *llama = new LlamaForm(m_config);
    llama->hide();
    connect(llama, &LlamaForm::saved, this, [this](const QString &spec) { emit saved(spec, false); });
    connect(llama, &LlamaForm::dismissed, this, &SetupPage::dismissed);

    auto *ways = new SegmentedControl({tr("Service or server"), tr("Start llama-server")});
    ways->setAccessibleName(tr("Where the model runs"));
    ways->segment(0)->setObjectName(QStringLiteral("setupWayServer"));
    ways->segment(1)->setObjectName(QStringLiteral("setupWayLlama"));
    connect(ways, &SegmentedControl::currentChanged, this, [server, llama](int way) {
        server->setVisible(way == 0);
        llama->setVisible(way == 1);
    });

    column.addSpacing(Space::Item);
    column.addWidget(ways, 0, Qt::AlignLeading);
    column.addSpacing(Space::Tight);
    column.addWidget(server);
    column.addWidget(llama);
}

void SetupPage::addFindings(QVBoxLayout &column)
{
    m_searchAgain->setObjectName(QStringLiteral("setupSearch"));
    m_searchNote->setContentsMargins(Space::Item, Space::Item, Space::Item, Space::Item);
    connect(m_searchAgain, &Button::clicked, this, &SetupPage::search);
    connect(m_findings, &ChoiceList::chosen, this, &SetupPage::pick);

    auto *heading = new QHBoxLayout;
    heading->addWidget(new Label(tr("Found on this computer"), FontRole::Strong), 1);
    heading->addWidget(m_searchAgain);
    auto *card = new gatehouse::Panel(&Theme::base);
    card->setOutline(&Theme::line);
    QVBoxLayout *inside = flushColumn(card);
    inside->setContentsMargins(Space::Tight, Space::Tight, Space::Tight, Space::Tight);
    inside->addWidget(m_findings);
    inside->addWidget(m_searchNote);

    column.addLayout(heading);
    column.addWidget(card);
}

void SetupPage::addActions(QVBoxLayout &column)
{
    auto *later = new Button(tr("Not now"));
    later->setObjectName(QStringLiteral("setupLater"));
    m_save->setObjectName(QStringLiteral("setupSave"));
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(later, &Button::clicked, this, &SetupPage::dismissed);
    connect(m_save, &Button::clicked, this, &SetupPage::test);

    auto *row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(later);
    row->addWidget(m_save);
    column.addSpacing(Space::Item);
    column.addLayout(row);
    column.addWidget(m_status);
}

void SetupPage::search()
{
    m_searching = true;
    showFindings();
    whenReady(inBackground([config = m_config] { return providersWithKeys(config); }), this,
              [this](const QList<KeyedProvider> &keyed) {
                  m_keyed = keyed;
                  m_form->setProviders(providers(m_config), keyed);
                  showFindings();
              });
    whenReady(inBackground([config = m_config, stop = m_search.get_token()] { return findLocalServers(config, stop); }),
              this, [this](const QList<LocalServer> &servers) {
                  m_servers = servers;
                  m_searching = false;
                  showFindings();
                  // A hosted service is asked nothing until the user picks it.
                  if (!servers.isEmpty() && m_form->isUntouched())
                      pick(m_findings->choices().first());
              });
}

void SetupPage::showFindings()
{
    QList<Choice> findings;
    for (const LocalServer &server : std::as_const(m_servers)) {
        findings.append({server.provider.name, server.provider.displayName, tr("Running"),
                         tr("%n model(s)", nullptr, static_cast<int>(server.models.size())), QStringLiteral("server")});
    }
    for (const KeyedProvider &keyed : std::as_const(m_keyed)) {
        if (std::ranges::find(findings, keyed.provider.name, &Choice::id) == findings.end()) {
            findings.append({keyed.provider.name,
                             keyed.provider.displayName,
                             describeKeySource(keyed.key),
                             {},
                             QStringLiteral("key")});
        }
    }
    m_findings->setChoices(findings);
    m_findings->setHidden(findings.isEmpty());
    m_searchAgain->setEnabled(!m_searching);
    m_searchNote->setText(m_searching ? tr("Looking for running servers and for keys…")
                                      : tr("No running server and no key. Start a server such as Ollama, or enter a "
                                           "key or an address below."));
    m_searchNote->setVisible(m_searching || findings.isEmpty());
}

void SetupPage::pick(const Choice &finding)
{
    m_form->chooseProvider(finding.id);
    m_findings->mark(finding.id);
    const auto server =
        std::ranges::find(m_servers, finding.id, [](const LocalServer &found) { return found.provider.name; });
    if (server == m_servers.end())
        list();
    else
        showModels(server->models);
}

void SetupPage::list()
{
    const std::stop_token stop = startOver();
    report(tr("Asking for the list of models…"));
    const auto ask = [candidate = m_form->candidate(), config = m_config, stop] {
        return listModels(candidate, config, stop);
    };
    whenReady(inBackground(ask), this, [this, stop](const Result<QStringList> &models) {
        if (stop.stop_requested())
            return;
        if (models)
            showModels(*models);
        else
            report(models.error().message, &Theme::bad);
    });
}

void SetupPage::showModels(const QStringList &models)
{
    m_form->setModels(models);
    if (models.isEmpty())
        report(tr("The server answers but lists no model. Load one there, or type its name."), &Theme::warn);
    else
        report(tr("Found %n model(s). Choose one that can call tools.", nullptr, static_cast<int>(models.size())));
}

void SetupPage::test()
{
    const Candidate candidate = m_form->candidate();
    if (candidate.model.isEmpty()) {
        list();
        return;
    }
    const std::stop_token stop = startOver();
    m_save->setEnabled(false);
    report(tr("Sending %1 a short request. A local model may have to load first…").arg(candidate.model));
    whenReady(inBackground([candidate, config = m_config, stop] { return testModel(candidate, config, stop); }), this,
              [this, candidate, stop](const Result<> &answered) {
                  if (stop.stop_requested())
                      return;
                  m_save->setEnabled(!answered);
                  if (answered)
                      save(candidate);
                  else
                      report(answered.error().message, &Theme::bad);
              });
}

void SetupPage::save(const Candidate &candidate)
{
    m_form->setEnabled(false);
    m_findings->setEnabled(false);
    report(tr("It answers. Saving…"), &Theme::good);
    const auto write = [candidate, config = m_config, stop = m_request.get_token()] {
        return saveChoice(candidate, config, stop);
    };
    whenReady(inBackground(write), this, [this, candidate](const Result<std::optional<KeyPlace>> &place) {
        for (QWidget *control : std::initializer_list<QWidget *>{m_form, m_findings, m_save})
            control->setEnabled(true);
        if (place)
            emit saved(ModelSpec{candidate.provider, candidate.model}.toString(), *place == KeyPlace::File);
        else
            report(place.error().message, &Theme::bad);
    });
}

std::stop_token SetupPage::startOver()
{
    std::exchange(m_request, {}).request_stop();
    m_save->setEnabled(true);
    report({});
    return m_request.get_token();
}

void SetupPage::report(const QString &text, ColorToken color)
{
    m_status->setText(text);
    m_status->setColor(color);
}

} // namespace gatehouse
