#include "services/agent/ThreadController.h"

#include "services/base/Background.h"
#include "services/gate/ThreadMode.h"
#include "services/hooks/HookSession.h"
#include "services/shell/BackgroundCommands.h"
#include "services/store/ThreadStore.h"

#include <limits>

namespace gatehouse {

ThreadController::ThreadController(ThreadInfo info, RunOptions options, QObject *parent)
    : QObject(parent),
      m_info(std::move(info)),
      m_options(std::move(options)),
      m_pager(m_info.id, this),
      m_mode(std::make_shared<ThreadMode>(m_options.headless ? Mode::Headless : Mode::Manual))
{
    m_options.background = std::make_shared<BackgroundCommands>();
    m_options.hooks.session = std::make_shared<HookSession>();
    if (!m_info.stored)
        m_info.profile = m_options.profile.value_or(m_info.profile);
    if (!m_info.stored && m_info.agent.isEmpty())
        m_info.agent = m_options.agent;
    if (m_options.model.effort.isEmpty())
        m_options.model.effort = m_info.effort;
    limitMode();
    connect(this, &ThreadController::infoChanged, this, &ThreadController::limitMode);
    connect(&m_pager, &ThreadPager::pageLoaded, this, &ThreadController::pageLoaded);
    connect(&m_pager, &ThreadPager::failed, this, &ThreadController::failed);
}

ThreadController::~ThreadController()
{
    if (m_worker) {
        m_worker->suspend();
        m_worker->wait();
    }
    m_options.background->endAll();
    // A switch of mode or a change to the goal can come after the worker's last look, and must not be lost.
    if (m_info.stored && !m_opening && (m_mode->unrecorded() || m_inbox.hasCommands())) {
        Worker last({Worker::Job::Note, m_info, m_options, std::numeric_limits<qint64>::max(), m_mode, false, m_fold},
                    m_inbox);
        last.suspend();
        last.start();
        last.wait();
    }
}

ThreadState ThreadController::state() const
{
    if (m_question)
        return std::holds_alternative<FormRequest>(m_question->request) ? ThreadState::NeedsAnswer
                                                                        : ThreadState::NeedsReview;
    const bool noting = m_worker && m_worker->job() == Worker::Job::Note;
    const bool isBusy = m_opening || noting ? hasWork() : m_worker != nullptr;
    return isBusy ? ThreadState::Working : ThreadState::Idle;
}

QStringList ThreadController::waitingMessages() const
{
    return m_inbox.chores() + m_inbox.messages();
}

bool ThreadController::isSandboxed() const
{
    return m_info.sandbox.isSet() || m_options.sandbox || traitsOf(m_info.profile).needsSandbox;
}

Mode ThreadController::mode() const
{
    return m_mode->mode();
}

std::optional<QString> ThreadController::classifierModel() const
{
    return m_mode->classifier();
}

QFuture<Result<Action>> ThreadController::loadAction(const Digest &digest) const
{
    return inBackground([id = m_info.id, digest] {
        return withStore([&](const ThreadStore &store) { return store.action(id, digest); });
    });
}

void ThreadController::open()
{
    m_latest = 0;
    if (!m_info.stored) {
        emit pageLoaded({});
        return;
    }
    m_opening = true;
    whenReady(m_pager.loadOpening(), this, std::bind_front(&ThreadController::onOpened, this));
}

void ThreadController::reopen()
{
    if (m_worker || m_opening)
        return;
    m_pager.forgetBefore(0);
    emit cleared();
    open();
}

void ThreadController::sendMessage(const UserMessage &message)
{
    if (message.text.trimmed().isEmpty())
        return;
    m_inbox.addMessage(message);
    emit waitingMessagesChanged();
    attendToInbox();
}

void ThreadController::runCommand(const QString &text, bool isPrivate)
{
    if (!text.trimmed().isEmpty())
        addChore(UserCommand{.text = text.trimmed(), .isPrivate = isPrivate});
}

void ThreadController::compact(const QString &instructions)
{
    addChore(CompactionRequest{instructions.trimmed()});
}

void ThreadController::measureContext()
{
    m_measureWaits = true;
    if (!m_opening)
        start(Worker::Job::Note);
}

void ThreadController::withdraw(int index)
{
    const qsizetype chores = m_inbox.chores().size();
    if (const std::optional<QString> text =
            index < chores ? m_inbox.withdrawChore(index) : m_inbox.withdraw(index - chores)) {
        emit waitingMessagesChanged();
        emit messagesReturned({*text});
    }
}

void ThreadController::retry()
{
    m_retryWaits = m_worker && m_worker->job() == Worker::Job::Note;
    if (m_info.stored && !m_opening)
        start(Worker::Job::Proceed);
    announceState();
}

void ThreadController::stop()
{
    m_inbox.withholdWork();
    m_retryWaits = false;
    if (m_worker && m_worker->job() != Worker::Job::Note)
        m_worker->stop();
    else
        returnMessages();
    setQuestion(std::nullopt);
}

void ThreadController::answer(quint64 questionId, const Answer &answer)
{
    if (!m_question || m_question->id != questionId)
        return;
    m_inbox.answer(questionId, answer);
    setQuestion(std::nullopt);
}

void ThreadController::command(const GoalCommand &command)
{
    m_inbox.addCommand(command);
    m_goalStarting = m_goalStarting || startsGoal(command);
    if (haltsGoal(command))
        m_inbox.withholdWork();
    if (m_worker && haltsGoal(command) && (m_goal.inForce() || m_goal.draft || m_goalStarting))
        stop();
    attendToInbox();
}

void ThreadController::setModel(const QString &spec)
{
    m_options.model.spec = spec;
    emit infoChanged();
}

void ThreadController::setEffort(const QString &level)
{
    m_options.model.effort = level;
    emit infoChanged();
}

void ThreadController::setProfile(Profile profile)
{
    if (m_info.stored || m_worker)
        return;
    m_info.profile = profile;
    emit infoChanged();
}

void ThreadController::setAgent(const QString &agent)
{
    if (m_info.stored || m_worker)
        return;
    m_info.agent = agent;
    emit infoChanged();
}

void ThreadController::setSandbox(const ThreadSandbox &sandbox)
{
    if (!sandbox.isSet())
        return;
    m_options.sandbox = m_info.sandbox = sandbox;
    emit infoChanged();
}

void ThreadController::requireSandbox()
{
    m_options.sandbox = ThreadSandbox();
    limitMode();
}

void ThreadController::setMode(Mode mode)
{
    if (!m_mode->switchTo(mode))
        return;
    // The gate has let go of it already, so no ruling must be taken for it.
    const auto *review = m_question ? std::get_if<ReviewRequest>(&m_question->request) : nullptr;
    if (review && review->followsMode)
        setQuestion(std::nullopt);
    emit modeChanged();
    storeMode();
}

void ThreadController::setClassifierModel(const QString &spec)
{
    m_mode->chooseClassifier(spec);
    emit modeChanged();
    storeMode();
}

void ThreadController::overrule(const Overruled &overruled)
{
    m_inbox.addOverruling(overruled);
    attendToInbox();
}

void ThreadController::rename(const QString &title)
{
    if (title.simplified().isEmpty())
        return;
    m_title = m_info.title = title.simplified();
    emit infoChanged();
    const auto save = [id = m_info.id, title] {
        return withStore([&](ThreadStore &store) { return store.rename(id, title); });
    };
    whenReady(inBackground(save), this, [this](const Result<> &saved) {
        if (!saved)
            emit failed(saved.error());
    });
}

void ThreadController::addChore(const Chore &chore)
{
    m_inbox.addChore(chore);
    emit waitingMessagesChanged();
    attendToInbox();
}

/// A worker that is running already looks at the inbox by itself, and so does the end of open().
void ThreadController::attendToInbox()
{
    if (!m_opening)
        start(Worker::Job::Obey);
    announceState();
}

bool ThreadController::hasWork() const
{
    return m_retryWaits || m_inbox.hasWork();
}

void ThreadController::start(Worker::Job job)
{
    if (m_worker)
        return;
    const qint64 heardUpTo = m_latest.value_or(std::numeric_limits<qint64>::max());
    const bool measures = job == Worker::Job::Note && std::exchange(m_measureWaits, false);
    m_worker = std::make_unique<Worker>(
        Worker::Order{job, m_info, m_options, heardUpTo, m_mode, measures, std::exchange(m_fold, {})}, m_inbox);
    connect(m_worker.get(), &Worker::recorded, this, &ThreadController::onRecorded);
    connect(m_worker.get(), &Worker::progressed, this, &ThreadController::progressed);
    connect(m_worker.get(), &Worker::progressed, this, [this](const Progress &progress) {
        if (std::holds_alternative<Waiting>(progress))
            emit waitingMessagesChanged();
    });
    connect(m_worker.get(), &Worker::measured, this, [this](const ContextUse &use) {
        m_contextUse = use;
        emit contextMeasured();
    });
    connect(m_worker.get(), &Worker::asked, this, &ThreadController::setQuestion);
    connect(m_worker.get(), &Worker::withdrawn, this, [this](quint64 questionId) {
        if (m_question && m_question->id == questionId)
            setQuestion(std::nullopt);
    });
    connect(m_worker.get(), &Worker::failed, this, &ThreadController::failed);
    connect(m_worker.get(), &Worker::finished, this, &ThreadController::onFinished);
    m_worker->start();
    announceState();
}

void ThreadController::onOpened(const Result<ThreadOpening> &opening)
{
    m_opening = false;
    if (opening) {
        m_latest = opening->latest;
        m_goal = opening->goal;
        m_mode->restore(opening->mode);
        emit modeChanged();
    }
    m_pager.show(opening.map(&ThreadOpening::page));
    if (opening && opening->isMidTurn)
        start(Worker::Job::Recover);
    else if (hasWork())
        start(Worker::Job::Obey);
    else if (opening)
        storeMode();
}

void ThreadController::onRecorded(const QList<Event> &events, const ThreadInfo &info)
{
    m_info = info;
    m_info.title = m_title.value_or(info.title);
    if (m_options.sandbox && m_options.sandbox->isSet()) {
        m_info.sandbox = *m_options.sandbox;
        if (m_info.sandbox == info.sandbox)
            m_options.sandbox.reset();
    }
    for (const Event &event : events) {
        if (m_latest)
            m_latest = event.sequence;
        if (event.as<UserMessage>() || event.as<UserCommand>() || event.as<Notice>())
            emit waitingMessagesChanged();
        if (const auto *goal = event.as<GoalEvent>())
            m_goal.apply(*goal);
        if (event.as<ModeChanged>())
            emit modeChanged();
        emit eventAppended(event);
    }
    emit infoChanged();
}

void ThreadController::onFinished()
{
    m_worker->wait();
    const std::unique_ptr<Worker> finished = std::exchange(m_worker, nullptr);
    m_fold = finished->takeFold();
    if (finished->job() != Worker::Job::Note && !finished->endedCalmly())
        returnMessages();
    if (finished->gaveUp())
        returnCommands();
    // A message or a command can arrive between the worker's last look at the inbox and its end.
    if (hasWork())
        start(std::exchange(m_retryWaits, false) ? Worker::Job::Proceed : Worker::Job::Obey);
    else if (!finished->gaveUp())
        storeMode();
    if (!m_worker)
        m_goalStarting = false;
    setQuestion(std::nullopt);
    emit modeChanged(); // a fall-back to Manual may have been the last thing that the worker did
}

void ThreadController::limitMode()
{
    const Mode before = mode();
    m_mode->setSandboxed(isSandboxed());
    if (mode() != before)
        emit modeChanged();
}

/// A running worker does this along with its next event, and a new thread with its first message.
void ThreadController::storeMode()
{
    if (!m_opening && (m_measureWaits || (m_info.stored && m_mode->unrecorded())))
        start(Worker::Job::Note);
}

void ThreadController::setQuestion(std::optional<Question> question)
{
    const bool changed = m_question || question;
    m_question = std::move(question);
    if (changed)
        emit questionChanged();
    announceState();
}

void ThreadController::announceState()
{
    if (std::exchange(m_announcedState, state()) != state())
        emit stateChanged(m_announcedState);
}

void ThreadController::returnCommands()
{
    for (const GoalCommand &command : m_inbox.takeCommands()) {
        if (const auto *request = std::get_if<DraftGoal>(&command); request && request->feedback.isEmpty())
            emit messagesReturned({"/goal " + request->draft.objective});
    }
}

void ThreadController::returnMessages()
{
    m_inbox.takeOverrulings();
    if (const QStringList texts = m_inbox.takeChores() + m_inbox.takeMessages(); !texts.isEmpty()) {
        emit waitingMessagesChanged();
        emit messagesReturned(texts);
    }
}

} // namespace gatehouse
