#include "ui/sandbox/ThreadPlace.h"

#include "services/agent/ThreadController.h"
#include "ui/browser/FileBrowser.h"
#include "ui/sandbox/NetworkPane.h"
#include "ui/sandbox/NewSandboxDialog.h"
#include "ui/sandbox/SandboxView.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/SegmentedControl.h"

#include <QHBoxLayout>

namespace gatehouse {

ThreadPlace::ThreadPlace(ThreadController &controller, SandboxHub &hub)
    : m_controller(controller),
      m_hub(hub),
      m_text(controls::paragraph("placeText", {}, FontRole::Body, &Theme::text)),
      m_action(controls::button("placeAction", {}))
{
    setObjectName("threadPlace");
    setOutline(&Theme::line);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Space::Inset + 2, Space::Item, Space::Item, Space::Item);
    row->setSpacing(Space::Inset);
    row->addWidget(new IconLabel("box", &Theme::accent));
    row->addWidget(m_text, 1);
    row->addWidget(m_action);
    hide();

    connect(m_action, &Button::clicked, this, [this] {
        if (m_session)
            m_session->reviewChanges(*this);
        else
            askForSandbox();
    });
    connect(&hub, &SandboxHub::changed, this, &ThreadPlace::followSession);
    connect(&controller, &ThreadController::infoChanged, this, &ThreadPlace::followSession);
    connect(&controller, &ThreadController::stateChanged, this, [this](ThreadState state) {
        const ThreadInfo &thread = m_controller.info();
        if (state == ThreadState::Idle && m_session)
            emit m_session->place().filesChanged();
        else if (state == ThreadState::Idle && !thread.sandbox.isSet())
            emit m_hub.placeOfProject(thread.folder).filesChanged();
        refresh();
    });
    QMetaObject::invokeMethod(this, &ThreadPlace::followSession, Qt::QueuedConnection);
}

QWidget *ThreadPlace::createProfileChooser()
{
    QList<ProfileTraits> profiles = allProfiles();
    profiles.removeIf([](const ProfileTraits &traits) { return traits.headlessOnly; });
    QStringList titles;
    for (const ProfileTraits &traits : std::as_const(profiles))
        titles.append(traits.title);
    auto *choice = new SegmentedControl(titles);
    choice->setAccessibleName(tr("Profile"));
    for (int index = 0; index < profiles.size(); ++index)
        choice->segment(index)->setObjectName("profile-" + profiles[index].name);
    Label *summary = controls::paragraph("profileSummary", {}, FontRole::Note);
    summary->setAlignment(Qt::AlignHCenter);
    Button *sandbox = controls::button("workInSandbox", tr("Work in a sandbox…"), Button::Kind::Link);

    auto *chooser = new QWidget;
    chooser->setObjectName("profileChooser");
    auto *column = new QVBoxLayout(chooser);
    column->setContentsMargins(0, Space::Section, 0, 0);
    column->addWidget(choice, 0, Qt::AlignHCenter);
    column->addWidget(summary);
    column->addWidget(sandbox, 0, Qt::AlignHCenter);

    const auto follow = [this, profiles, choice, summary, sandbox] {
        const Profile profile = m_controller.info().profile;
        const auto shown = std::ranges::find(profiles, profile, &ProfileTraits::profile);
        if (shown != profiles.end())
            choice->setCurrentIndex(static_cast<int>(shown - profiles.begin()));
        summary->setText(traitsOf(profile).summary);
        sandbox->setVisible(!m_controller.isSandboxed());
    };
    follow();
    connect(&m_controller, &ThreadController::infoChanged, chooser, follow);
    connect(choice, &SegmentedControl::currentChanged, this,
            [this, profiles](int index) { m_controller.setProfile(profiles.at(index).profile); });
    connect(sandbox, &Button::clicked, this, &ThreadPlace::askForSandbox);
    return chooser;
}

QWidget *ThreadPlace::createFiles()
{
    if (!m_controller.info().sandbox.isSet())
        return new FileBrowser(m_hub.placeOfProject(m_controller.info().folder), false);
    if (!m_session)
        return nullptr;
    auto *view = new SandboxView(m_hub, *m_session);
    connect(view, &SandboxView::threadRequested, this, &ThreadPlace::threadRequested);
    return view;
}

void ThreadPlace::askForSandbox()
{
    const ThreadInfo &thread = m_controller.info();
    SandboxRequest request = m_asked && m_asked->attachId.isEmpty() ? *m_asked : SandboxRequest{.upload = true};
    request.project = thread.folder;
    request.profile = thread.profile;
    auto *dialog = new NewSandboxDialog(request, *window());
    connect(dialog, &NewSandboxDialog::provided, this, [this](const SandboxRecord &record) { moveInto(record); });
    connect(dialog, &QDialog::rejected, &m_hub, &SandboxHub::reload);
    dialog->open();
}

void ThreadPlace::provide(const SandboxRequest &request, std::function<void()> then)
{
    m_asked = request;
    auto *dialog = new NewSandboxDialog(request, *window());
    connect(dialog, &NewSandboxDialog::provided, this,
            [this, then = std::move(then)](const SandboxRecord &record) { moveInto(record, then); });
    connect(dialog, &QDialog::rejected, this, &ThreadPlace::declined);
    connect(dialog, &QDialog::rejected, &m_hub, &SandboxHub::reload);
    dialog->open();
    dialog->startWhenReady();
}

void ThreadPlace::moveInto(const SandboxRecord &record, std::function<void()> then)
{
    m_controller.requireSandbox();
    const auto bind = [id = record.id, thread = m_controller.info()] { return bindSandbox(id, thread); };
    whenReady(inBackground(bind), this, [this, record, then = std::move(then)](const Result<ThreadSandbox> &sandbox) {
        m_hub.add(record);
        if (!sandbox) {
            emit failed(sandbox.error());
            emit declined();
            return;
        }
        m_controller.setSandbox(*sandbox);
        if (then)
            then();
    });
}

void ThreadPlace::allow(const HostRefused &refused)
{
    if (m_session && m_session->record().id == refused.sandbox)
        allowHost(*m_session, refused.host);
    else
        emit failed({Error::Lost, tr("This thread no longer works in the sandbox %1.").arg(refused.sandbox)});
}

void ThreadPlace::followSession()
{
    SandboxSession *session = m_hub.session(m_controller.info().sandbox.name);
    if (session != m_session) {
        if (m_session)
            m_session->disconnect(this);
        m_session = session;
        if (session != nullptr) {
            connect(session, &SandboxSession::changesCounted, this, &ThreadPlace::refresh);
            connect(session, &SandboxSession::activityChanged, this, &ThreadPlace::refresh);
            connect(session, &SandboxSession::succeeded, this, &ThreadPlace::noticed);
            connect(session, &SandboxSession::failed, this, &ThreadPlace::failed);
        }
        emit placeChanged();
    }
    refresh();
}

void ThreadPlace::refresh()
{
    const ThreadSandbox &sandbox = m_controller.info().sandbox;
    if (m_session) {
        m_text->setText(tr("The work is in the sandbox. Nothing reaches the project until you review it."));
        m_action->setText(m_session->reviewLabel());
    } else {
        m_text->setText(sandbox.isSet()
                            ? tr("This thread's sandbox, %1, is gone. Nothing runs on this computer in its place.")
                                  .arg(sandbox.name)
                            : tr("This thread works only in a sandbox, and has none yet."));
        m_action->setText(tr("New sandbox…"));
    }
    m_action->setEnabled(m_session == nullptr || m_session->activity().label.isEmpty());
    const bool needsOne = m_session == nullptr && m_controller.isSandboxed() && m_hub.hasLoaded();
    setVisible(m_controller.state() == ThreadState::Idle &&
               (needsOne || (m_session != nullptr && m_session->changeCount() > 0)));
}

} // namespace gatehouse
