#include "ui/sandbox/SandboxesPage.h"

#include "services/text/Lines.h"
#include "ui/sandbox/NewSandboxDialog.h"
#include "ui/sandbox/ProvidersDialog.h"
#include "ui/sandbox/SandboxDialogs.h"
#include "ui/sandbox/SandboxWording.h"
#include "ui/widgets/Layouts.h"
#include "ui/window/Project.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace gatehouse {

SandboxesPage::SandboxesPage(SandboxHub &hub, Project &project)
    : WindowPage("sandboxesPage"),
      m_hub(hub),
      m_project(project),
      m_table(new RowTable("sandboxTable", tr("Sandboxes"),
                           {{tr("Name"), 4},
                            {tr("Provider"), 3},
                            {tr("State"), 4},
                            {tr("Thread"), 7},
                            {tr("Network"), 4},
                            {tr("Expires"), 4}})),
      m_below(new QStackedWidget),
      m_state(new controls::StateView("sandboxState"))
{
    Button *providers = controls::button("showProviders", tr("Providers"));
    Button *attach = controls::button("attachById", tr("Attach by ID"));
    Button *create = controls::button("createSandbox", tr("New sandbox"), Button::Kind::Primary);
    for (Button *button : {providers, attach, create})
        addHeaderAction(button);
    m_below->addWidget(m_state);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(m_table);
    column->addWidget(m_below, 1);
    setFocusProxy(m_table);

    connect(providers, &Button::clicked, this, [this] { showProviders(*this); });
    connect(attach, &Button::clicked, this,
            [this] { askToAttach(*this, m_project.folder(), std::bind_front(&SandboxesPage::select, this)); });
    connect(create, &Button::clicked, this, &SandboxesPage::createSandbox);
    connect(m_table, &RowTable::currentIdChanged, this, &SandboxesPage::showCurrent);
    connect(&hub, &SandboxHub::changed, this, &SandboxesPage::refresh);
    connect(&project, &Project::changed, this, &SandboxesPage::refresh);
    connect(&m_clock, &QTimer::timeout, &hub, &SandboxHub::sweep);
}

void SandboxesPage::showEvent(QShowEvent * /*event*/)
{
    m_hub.sweep();
    m_hub.askProviders();
    refresh();
}

void SandboxesPage::hideEvent(QHideEvent * /*event*/)
{
    m_clock.stop();
}

RowTable::Cell SandboxesPage::stateOf(const SandboxRecord &record) const
{
    using State = SandboxStatus::State;
    const auto cell = [](const QString &text, ColorToken color) {
        return RowTable::Cell{text, color, FontRole::Body, true};
    };
    const std::optional<Result<SandboxStatus>> status = m_hub.statusOf(record.id);
    if (m_hub.isRemoving(record.id))
        return cell(tr("Deleting"), &Theme::muted);
    if (!status)
        return cell(tr("Asking…"), &Theme::muted);
    if (!*status)
        return cell(tr("Unreachable"), &Theme::bad);
    const State state = (*status)->state;
    if (state == State::Gone || state == State::Failed)
        return cell(state == State::Gone ? tr("Gone") : tr("Failed"), &Theme::bad);
    if (record.leftRunning)
        return cell(tr("Left running"), &Theme::warn);
    if (state == State::Stopped)
        return cell(tr("Stopped"), &Theme::muted);
    const bool isReady = state == State::Ready && record.stage == SandboxRecord::Stage::Ready;
    return isReady ? cell(tr("Running"), &Theme::good) : cell(tr("Starting"), &Theme::accent);
}

RowTable::Row SandboxesPage::rowOf(const SandboxRecord &record) const
{
    QString thread = record.threads.isEmpty() ? tr("None") : tr("One in %1").arg(folderName(record.project));
    const ThreadListModel &threads = m_project.threads();
    for (const QString &id : record.threads) {
        if (const QModelIndex row = threads.indexOf(id); row.isValid())
            thread = displayTitle(threads.rows().at(row.row()).thread);
    }
    if (const auto others = static_cast<int>(record.threads.size() - 1); others > 0)
        thread = tr("%1 and %n more", nullptr, others).arg(thread);
    return {record.id,
            {{record.id, &Theme::text, FontRole::Code},
             {record.provider},
             stateOf(record),
             {thread},
             {describeNetwork(record.network), &Theme::muted},
             {describeExpiry(record), &Theme::muted}}};
}

void SandboxesPage::refresh()
{
    constexpr int MostRowsInView = 5;
    if (!isVisible())
        return;
    QList<RowTable::Row> rows;
    for (const SandboxRecord &record : m_hub.records())
        rows.append(rowOf(record));
    m_table->setFixedHeight(m_table->heightForRows(std::min(static_cast<int>(rows.size()), MostRowsInView)));
    m_table->setVisible(!rows.isEmpty());
    m_table->setRows(rows);

    if (std::ranges::any_of(rows, [this](const RowTable::Row &row) { return !m_hub.statusOf(row.id); }))
        m_hub.askProviders();
    if (std::ranges::none_of(m_hub.records(), [](const SandboxRecord &record) { return record.expires.isValid(); }))
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start(std::chrono::minutes(1));
}

QString SandboxesPage::troubleWith(const SandboxRecord &record) const
{
    const std::optional<Result<SandboxStatus>> status = m_hub.statusOf(record.id);
    if (status && !*status)
        return status->error().message;
    const SandboxStatus known = status ? **status : SandboxStatus{.state = SandboxStatus::State::Ready};
    if (known.state == SandboxStatus::State::Gone || known.state == SandboxStatus::State::Failed)
        return joinSentences({tr("Its provider no longer runs it."), known.detail});
    if (record.stage != SandboxRecord::Stage::Ready)
        return record.leftRunning ? tr("It was left half made or half deleted.") : tr("It is being made ready.");
    return {};
}

void SandboxesPage::showCurrent()
{
    const std::optional<SandboxRecord> record = m_hub.find(m_table->currentId());
    const QString trouble = record ? troubleWith(*record) : QString();
    SandboxSession *session = record && trouble.isEmpty() ? m_hub.session(record->id) : nullptr;
    if (session == nullptr) {
        m_below->setCurrentWidget(m_state);
        if (record) {
            m_state->sayError(trouble);
            m_state->offer(tr("Delete now"), [this, record = *record] { m_hub.askToRemove(record, *window()); });
        } else {
            m_state->say(tr("In a sandbox, the agent works on a copy of the project, and you review what comes back."),
                         "box");
            m_state->offer(tr("New sandbox"), [this] { createSandbox(); });
        }
        return;
    }

    const QList<SandboxView *> views = m_below->findChildren<SandboxView *>();
    const auto found = std::ranges::find(views, session->record().id, &SandboxView::sandboxId);
    SandboxView *view = found != views.end() ? *found : new SandboxView(m_hub, *session);
    if (found == views.end()) {
        m_below->addWidget(view);
        connect(view, &SandboxView::threadRequested, this, &SandboxesPage::threadRequested);
    }
    m_below->setCurrentWidget(view);
}

void SandboxesPage::createSandbox()
{
    auto *dialog = new NewSandboxDialog({.project = m_project.folder(), .upload = true}, *this);
    connect(dialog, &NewSandboxDialog::provided, this, &SandboxesPage::select);
    connect(dialog, &QDialog::rejected, &m_hub, &SandboxHub::reload);
    dialog->open();
}

void SandboxesPage::select(const SandboxRecord &record)
{
    m_hub.add(record);
    m_table->setCurrentId(record.id);
}

} // namespace gatehouse
