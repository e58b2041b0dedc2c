#include "ui/sandbox/ProvidersDialog.h"

#include "services/sandbox/ProviderTrial.h"
#include "services/sandbox/providers/Registry.h"
#include "services/text/Lines.h"
#include "ui/sandbox/NewSandboxDialog.h"
#include "ui/sandbox/SandboxWording.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/InsetDelegate.h"
#include "ui/widgets/Layouts.h"

#include <QBrush>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

#include <algorithm>

namespace gatehouse {

ProvidersDialog::ProvidersDialog(QWidget &parent)
    : FormDialog("providers", tr("Sandbox providers"), tr("Close"), parent),
      m_list(new QListWidget),
      m_state(controls::paragraph("providerState", {}, FontRole::Body, &Theme::text)),
      m_problem(controls::paragraph("providerProblem", {}, FontRole::Body, &Theme::warn)),
      m_lacks(controls::paragraph("providerLacks", {}, FontRole::Note)),
      m_source(controls::paragraph("credentialSource")),
      m_outcome(controls::paragraph("providerOutcome")),
      m_fields(controls::formLayout()),
      m_test(controls::button("testProvider", tr("Test"))),
      m_forget(controls::button("forgetCredentials", tr("Forget")))
{
    cancelButton().hide();
    m_list->setObjectName("providerList");
    m_list->setAccessibleName(tr("Providers"));
    m_list->setFixedWidth(170);
    m_list->setSpacing(3);
    m_list->setItemDelegate(new InsetDelegate(Space::Item, m_list));
    auto *row = new QHBoxLayout;
    row->setSpacing(Space::Section);
    row->addWidget(m_list);
    row->addWidget(createDetails(), 1);
    body().addLayout(row, 1);
    resizeWithinScreen(*this, QSize(780, 540));

    connect(m_list, &QListWidget::currentRowChanged, this, &ProvidersDialog::showChosen);
    connect(m_test, &Button::clicked, this, &ProvidersDialog::saveAndTest);
    connect(m_forget, &Button::clicked, this, [this] {
        perform([name = cloudAccountOf(chosen())->keyName()](const std::stop_token &stop) {
            return removeStoredKey(name, stop).map([] { return QString(); });
        });
    });
    connect(this, &FormDialog::submitted, this, &QDialog::accept);
    load();
}

void ProvidersDialog::keyPressEvent(QKeyEvent *event)
{
    // Enter in a field must not close the dialog on what was typed.
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_values.contains(focusWidget()))
        saveAndTest();
    else
        FormDialog::keyPressEvent(event);
}

QWidget *ProvidersDialog::createDetails()
{
    auto *details = new QWidget;
    auto *column = new QVBoxLayout(details);
    column->setContentsMargins({});
    column->setSpacing(Space::Inset);
    for (Label *label : {m_state, m_problem, m_source}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(label);
    }
    column->addLayout(m_fields);
    auto *actions = new QHBoxLayout;
    actions->addWidget(m_test);
    actions->addWidget(m_forget);
    actions->addStretch();
    column->addLayout(actions);
    m_outcome->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column->addWidget(m_outcome);
    column->addStretch();
    column->addWidget(m_lacks);
    m_forget->hide();
    return details;
}

void ProvidersDialog::load()
{
    using Providers = Result<QList<std::shared_ptr<SandboxProvider>>>;
    whenReady(inBackground([] { return loadConfig().map(allSandboxProviders); }), this,
              [this](const Providers &providers) {
                  if (!providers) {
                      banner().showError(providers.error().message);
                      return;
                  }
                  for (const auto &provider : *providers) {
                      m_list->addItem(provider->origin().name);
                      examine(provider->origin().name);
                  }
                  m_list->setCurrentRow(0);
                  m_list->setFocus();
              });
}

void ProvidersDialog::examine(const QString &name)
{
    const auto findOut = [name](const std::stop_token &stop) {
        const Config config = loadConfig().value_or(Config());
        const auto provider = findSandboxProvider(name, config);
        const CloudAccount *account = cloudAccountOf(name);
        return Findings{provider ? (*provider)->describe(stop)
                                 : ProviderInfo{.origin = {name}, .problem = provider.error().message},
                        account != nullptr ? credentialSource(*account, config.sandboxes.providers.value(name))
                                           : CredentialSource()};
    };
    m_examinations[name].start(this, findOut, [this, name](const Findings &found) {
        m_findings.insert(name, found);
        const bool isUsable = found.info.problem.isEmpty();
        for (QListWidgetItem *item : m_list->findItems(name, Qt::MatchCaseSensitive | Qt::MatchFixedString)) {
            item->setForeground(isUsable ? QBrush() : palette().placeholderText());
            item->setData(Qt::AccessibleDescriptionRole, isUsable ? found.info.summary : found.info.problem);
        }
        showFindings();
    });
}

QString ProvidersDialog::chosen() const
{
    return m_list->currentItem() != nullptr ? m_list->currentItem()->text() : QString();
}

void ProvidersDialog::showChosen()
{
    m_job.abandon();
    m_outcome->clear();
    m_values.clear();
    while (m_fields->rowCount() > 0)
        m_fields->removeRow(0);
    const CloudAccount *account = cloudAccountOf(chosen());
    QWidget *previous = m_list;
    for (const CredentialField &field : account != nullptr ? account->fields : QList<CredentialField>()) {
        QLineEdit *value =
            controls::lineField(qPrintable(QString("credential%1").arg(m_values.size() + 1)), field.label);
        value->setEchoMode(field.isSecret ? QLineEdit::Password : QLineEdit::Normal);
        connect(value, &QLineEdit::textChanged, this, &ProvidersDialog::showFindings);
        controls::addField(*m_fields, value);
        setTabOrder(std::exchange(previous, value), value);
        m_values << value;
    }
    showFindings();
}

void ProvidersDialog::showFindings()
{
    const auto [info, source] = m_findings.value(chosen());
    const auto say = [](Label *label, const QString &text) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    };
    say(m_state, m_findings.contains(chosen()) ? joinSentences({info.summary, describeOrigin(info.origin)})
                                               : tr("Trying it out…"));
    m_state->setColor(info.origin.kind == ProviderOrigin::Kind::BuiltIn ? &Theme::text : &Theme::warn);
    say(m_problem, info.problem);
    say(m_source, source.kind == CredentialSource::Kind::None ? QString() : source.describe());
    QStringList reasons = info.missing.values();
    reasons.removeDuplicates();
    say(m_lacks, reasons.join(u'\n'));

    const bool hasTyped =
        std::ranges::any_of(m_values, [](const QLineEdit *value) { return !value->text().isEmpty(); });
    m_test->setText(hasTyped ? tr("Save and test") : tr("Test"));
    m_test->setAccessibleName(m_test->text());
    m_test->setEnabled(!m_job.isRunning());
    m_forget->setVisible(source.kind == CredentialSource::Kind::Saved);
}

void ProvidersDialog::perform(const std::function<Result<QString>(const std::stop_token &)> &work)
{
    m_outcome->setColor(&Theme::muted);
    m_outcome->setText(tr("Trying it out…"));
    m_job.start(this, work, [this](const Result<QString> &done) {
        m_outcome->setColor(done ? &Theme::text : &Theme::bad);
        m_outcome->setText(done ? *done : done.error().message);
        if (done)
            std::ranges::for_each(m_values, &QLineEdit::clear);
        showFindings();
        examine(chosen());
    });
    showFindings();
}

void ProvidersDialog::saveAndTest()
{
    QStringList values;
    for (const QLineEdit *value : std::as_const(m_values))
        values << value->text();
    perform([name = chosen(), values](const std::stop_token &stop) {
        return (values.join(QString()).isEmpty() ? testProvider(name, stop)
                                                 : saveIfAccepted(*cloudAccountOf(name), values, stop))
            .map([](int count) { return tr("It answers, and has %n sandbox(es) of Gatehouse's.", nullptr, count); });
    });
}

void showProviders(QWidget &parent)
{
    (new ProvidersDialog(parent))->open();
}

} // namespace gatehouse
