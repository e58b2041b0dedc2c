#include "ui/window/ThreadPage.h"

#include "models/composing/TypedText.h"
#include "models/modes/ModeWording.h"
#include "services/base/Background.h"
#include "ui/browser/FileBrowser.h"
#include "ui/composer/Composer.h"
#include "ui/goal/DraftCard.h"
#include "ui/goal/GoalRequests.h"
#include "ui/goal/GoalSession.h"
#include "ui/history/HistoryActions.h"
#include "ui/modes/ModeControl.h"
#include "ui/modes/ModeSwitcher.h"
#include "ui/modes/YoloBanner.h"
#include "ui/review/ActionViewer.h"
#include "ui/sandbox/SandboxView.h"
#include "ui/sandbox/ThreadPlace.h"
#include "ui/transcript/TranscriptPane.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"
#include "ui/window/Project.h"
#include "ui/window/ReviewPresenter.h"

#include <QBoxLayout>
#include <QDir>
#include <QStackedWidget>

namespace gatehouse {

ThreadPage::ThreadPage(const ThreadInfo &thread, const RunOptions &options, SandboxHub &sandboxes)
    : m_controller(std::make_unique<ThreadController>(thread, options)),
      m_goal(std::make_unique<GoalSession>(*m_controller)),
      m_modes(new ModeSwitcher(*m_controller, *this)),
      m_body(new QStackedWidget),
      m_transcript(new TranscriptPane(*m_controller)),
      m_banner(new Banner(QStringLiteral("threadBanner"))),
      m_composer(new Composer(*m_controller, new ModeControl(*m_modes), *this)),
      m_reviews(new ReviewPresenter(*m_controller, *m_composer, *this)),
      m_foot(new QWidget),
      m_place(new ThreadPlace(*m_controller, sandboxes)),
      m_history(new HistoryActions(*m_controller, *this))
{
    setObjectName(QStringLiteral("threadPage"));
    m_body->addWidget(createGreeting());
    m_body->addWidget(m_transcript);
    QVBoxLayout *page = flushColumn(this);
    page->addWidget(new YoloBanner(*m_modes));
    page->addWidget(m_body, 1);
    page->addWidget(m_foot);
    QVBoxLayout *below = flushColumn(m_foot);
    below->setContentsMargins(0, 0, 0, Space::Group + Space::Tight);
    QVBoxLayout *foot = addCenteredColumn(*below, Size::Column);
    foot->addWidget(m_place);
    foot->addWidget(createDraftCard());
    foot->addWidget(m_banner);
    foot->addWidget(m_composer);
    setFocusProxy(m_composer);

    connect(m_transcript, &TranscriptPane::reviewRequested, this, &ThreadPage::openReview);
    connect(m_transcript, &TranscriptPane::actionRequested, this, &ThreadPage::showPastAction);
    connect(m_transcript, &TranscriptPane::modelSetupRequested, this,
            [this] { emit commandRequested(CommandId::Setup, {}); });
    connect(m_composer, &Composer::commandRequested, this, &ThreadPage::commandRequested);
    connect(m_reviews, &ReviewPresenter::commandRequested, this, &ThreadPage::commandRequested);
    connect(m_composer, &Composer::refused, this, &ThreadPage::showError);
    connect(m_composer, &Composer::submitted, m_banner, &QWidget::hide);
    connect(m_controller.get(), &ThreadController::infoChanged, this, &ThreadPage::refresh);
    connect(m_controller.get(), &ThreadController::stateChanged, this, &ThreadPage::refresh);
    connect(m_controller.get(), &ThreadController::questionChanged, this, [this] {
        // The form or the card that had the focus is gone.
        if (!m_controller->question() && isAncestorOf(window()->focusWidget()))
            setFocus();
    });
    connectGoal();
    connectModes();
    connectPlace();
    connectHistory();
    refresh();
    m_controller->open();
}

ThreadPage::~ThreadPage()
{
    // Children would otherwise outlive the controller that they refer to.
    m_controller->disconnect();
    delete m_files;
    delete m_changes;
    qDeleteAll(findChildren<RewindDialog *>());
    delete m_place;
    delete m_reviews;
    delete m_composer;
    delete m_transcript;
    delete m_modes;
}

QWidget *ThreadPage::createDraftCard()
{
    auto *card = new DraftCard(*m_goal);
    connect(card, &DraftCard::reviewRequested, this, [this] {
        // With the focus inside the panel, the command would close it.
        m_composer->setFocus();
        emit commandRequested(CommandId::GoalPanel, {});
    });
    connect(m_goal.get(), &GoalSession::closing, this, [card] { delete card; });
    return card;
}

void ThreadPage::connectGoal()
{
    connect(m_controller.get(), &ThreadController::failed, this, [this](const Error &error) {
        if (!m_goal->takeFailure(error))
            showError(error);
    });
    connect(m_goal.get(), &GoalSession::reviewRequested, this, &ThreadPage::openReview);
    connect(m_goal.get(), &GoalSession::fileRequested, this,
            [this](const QString &path) { emit commandRequested(CommandId::OpenFile, path); });
}

void ThreadPage::connectModes()
{
    connect(m_modes, &ModeSwitcher::failed, this, &ThreadPage::showError);
    connect(m_modes, &ModeSwitcher::setupRequested, this, [this] { emit commandRequested(CommandId::Setup, {}); });
    connect(m_transcript, &TranscriptPane::overrulingRequested, m_modes, &ModeSwitcher::offerOverruling);
}

void ThreadPage::connectPlace()
{
    connect(m_transcript, &TranscriptPane::allowingRequested, m_place, &ThreadPlace::allow);
    connect(m_transcript, &TranscriptPane::fileRequested, this,
            [this](const QString &path) { emit commandRequested(CommandId::OpenFile, path); });
    // The sandbox's own view says these things while it is on show.
    connect(m_place, &ThreadPlace::noticed, this, [this](const QString &sentence) {
        if (m_view != ThreadView::Files)
            m_banner->showNote(sentence);
    });
    connect(m_place, &ThreadPlace::failed, this, [this](const Error &error) {
        if (m_view != ThreadView::Files)
            showError(error);
    });
    connect(m_place, &ThreadPlace::placeChanged, this, [this] {
        setFocusProxy(m_composer);
        delete m_files;
        delete m_changes;
        m_banner->hide();
        showView(m_view);
    });
}

void ThreadPage::connectHistory()
{
    connect(m_transcript, &TranscriptPane::rewindRequested, m_history,
            [this](qint64 sequence, const QString &message) { m_history->rewind({sequence, message}); });
    connect(m_transcript, &TranscriptPane::forkRequested, m_history, &HistoryActions::fork);
    connect(m_history, &HistoryActions::failed, this, &ThreadPage::showError);
    connect(m_history, &HistoryActions::messageReturned, this, [this](const QString &text) {
        showView(ThreadView::Conversation);
        m_composer->restore({text});
        setFocus();
    });
}

QWidget *ThreadPage::widgetFor(ThreadView view)
{
    if (view == ThreadView::Files && !m_files) {
        m_files = m_place->createFiles();
        if (m_files)
            m_body->addWidget(m_files);
    } else if (view == ThreadView::Changes && !m_changes) {
        m_changes = new ChangesView(*m_controller);
        m_body->addWidget(m_changes);
        connect(m_changes, &ChangesView::rewindRequested, m_history, &HistoryActions::rewind);
    }
    if (view == ThreadView::Conversation)
        return nullptr;
    return view == ThreadView::Files ? m_files.data() : m_changes.data();
}

void ThreadPage::showView(ThreadView view)
{
    QWidget *widget = widgetFor(view);
    const ThreadView before = std::exchange(m_view, widget != nullptr ? view : ThreadView::Conversation);
    m_foot->setVisible(widget == nullptr);
    setFocusProxy(widget != nullptr ? widget : m_composer);
    refresh();
    if (before != m_view)
        emit viewChanged();
}

void ThreadPage::runGoalCommand(CommandId id, const QString &argument)
{
    const Refusal refuse = [this, id, argument](const Error &error) {
        showError(error);
        m_composer->restore({u'/' + windowCommand(id).names.first() + u' ' + argument});
    };
    const Result<GoalRequest> request =
        id == CommandId::Goal ? parseGoalRequest(argument) : parseRubricRequest(argument);
    if (!request)
        refuse(request.error());
    else
        carryOut(*request, *m_goal, refuse);
}

QWidget *ThreadPage::createGreeting()
{
    constexpr int EmblemSize = 32;
    auto *title = new Label(tr("What should change in %1?").arg(folderName(info().folder)), FontRole::Title);
    auto *promise = new Label(describePromise(m_controller->mode()), FontRole::Body, &Theme::muted);
    promise->setObjectName(QStringLiteral("promise"));
    connect(m_controller.get(), &ThreadController::modeChanged, promise, [this, promise] {
        const std::optional<QString> classifier = m_controller->classifierModel();
        const QString text = describePromise(m_controller->mode());
        promise->setText(classifier ? QString(text + u'\n' + describeClassifier(*classifier)) : text);
    });
    // These two profiles say for themselves what the agent does.
    const auto followProfile = [this, promise] {
        const ProfileTraits traits = traitsOf(info().profile);
        promise->setVisible(!traits.readOnly && !traits.needsClosedNetwork);
    };
    connect(m_controller.get(), &ThreadController::infoChanged, promise, followProfile);
    auto *greeting = new QWidget;
    greeting->setObjectName(QStringLiteral("greeting"));
    auto *column = new QVBoxLayout(greeting);
    column->addStretch(1);
    column->addWidget(new IconLabel(QStringLiteral("shield"), &Theme::accent, EmblemSize), 0, Qt::AlignHCenter);
    for (Label *label : {title, promise}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    followProfile();
    column->addWidget(m_place->createProfileChooser());
    column->addStretch(1);
    return greeting;
}

QString ThreadPage::unsentText() const
{
    QStringList texts = m_controller->waitingMessages();
    for (const QString &note : m_reviews->unsentNotes())
        texts.append(typedAsMessage(note));
    return joinDrafts(texts << m_composer->draft());
}

bool ThreadPage::hasUndecidedEdits() const
{
    return m_reviews->hasUndecidedEdits();
}

void ThreadPage::openReview()
{
    m_reviews->open();
}

void ThreadPage::find(const QString &words)
{
    showView(ThreadView::Conversation);
    if (!isBlank())
        m_transcript->find(words);
}

void ThreadPage::showFile(const QString &path)
{
    const QString absolute = QDir::cleanPath(QDir(info().workingFolder()).filePath(path));
    showView(ThreadView::Files);
    if (auto *view = qobject_cast<SandboxView *>(m_files))
        view->openFile(absolute);
    else if (auto *browser = qobject_cast<FileBrowser *>(m_files))
        browser->open(absolute);
    setFocus();
}

void ThreadPage::pressEscape()
{
    if (state() != ThreadState::Idle && !m_reviews->hasJustClosed())
        m_controller->stop();
}

void ThreadPage::showError(const Error &error)
{
    showView(ThreadView::Conversation);
    m_banner->showError(error.message);
    if (error.kind != Error::NoModel && error.kind != Error::Auth)
        return;
    m_banner->offer(windowCommand(CommandId::Setup).title, [this] {
        m_banner->hide();
        emit commandRequested(CommandId::Setup, {});
    });
}

void ThreadPage::showNote(const QString &text)
{
    showView(ThreadView::Conversation);
    m_banner->showNote(text);
}

void ThreadPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    m_composer->loadHistory();
    QMetaObject::invokeMethod(m_reviews, &ReviewPresenter::offer, Qt::QueuedConnection);
}

void ThreadPage::showPastAction(const Digest &digest)
{
    whenReady(m_controller->loadAction(digest), this, [this](const Result<Action> &action) {
        if (action)
            showAction(*action, info().workingFolder(), window());
        else
            showError(action.error());
    });
}

void ThreadPage::refresh()
{
    if (QWidget *widget = widgetFor(m_view))
        m_body->setCurrentWidget(widget);
    else
        m_body->setCurrentIndex(isBlank() ? 0 : 1);
}

} // namespace gatehouse
