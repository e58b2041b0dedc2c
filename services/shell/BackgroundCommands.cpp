#include "services/shell/BackgroundCommands.h"

#include "services/base/Masking.h"
#include "services/base/Translations.h"
#include "services/base/Wait.h"
#include "services/text/OutputBuffer.h"

#include <QThread>

namespace gatehouse {
namespace {

constexpr std::chrono::milliseconds TimeToFail(300);
constexpr qsizetype MostRemembered = 24;

} // namespace

QString BackgroundState::describe() const
{
    const QString subject = QString("Background command %1 ").arg(id);
    if (!end)
        return subject + "is running.";
    if (!*end)
        return subject + "could not be run: " + maskSecrets(end->error().message);
    if ((*end)->end == CommandResult::End::Exited)
        return subject + QString("has exited with code %1.").arg((*end)->exitCode);
    return subject + ((*end)->end == CommandResult::End::TimedOut ? "has timed out." : "was stopped.");
}

class BackgroundCommands::Job final : public QThread {
public:
    Job(BackgroundState state, Permit permit, Reach reach, const QByteArray &encoding)
        : m_permit(std::move(permit)),
          m_reach(std::move(reach)),
          m_blank(encoding, OutputBuffer::Keep::Much),
          m_state(std::move(state)),
          m_all(m_blank),
          m_unread(m_blank)
    {
        setObjectName("background");
    }

    ~Job() override
    {
        stop();
        wait();
    }
    Q_DISABLE_COPY_MOVE(Job)

    void stop() { m_stop.request_stop(); }

    BackgroundState state() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_state;
    }

    /// Whether it has ended and this is the first to ask since.
    bool claimEnd()
    {
        const std::scoped_lock lock(m_mutex);
        return m_state.end && !std::exchange(m_endIsKnown, true);
    }

    OutputBuffer all() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_all;
    }

    OutputBuffer takeUnread()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_unread, m_blank);
    }

    void awaitEnd(const std::stop_token &stop, QDeadlineTimer deadline) const
    {
        Wait waiting(stop);
        waiting.wakeOn(this, &QThread::finished);
        waiting.until([this] { return !state().isRunning(); }, deadline);
    }

private:
    void run() override
    {
        const InEnglish forTheModel;
        const auto take = [this](const QByteArray &chunk) {
            const std::scoped_lock lock(m_mutex);
            m_all.append(chunk);
            m_unread.append(chunk);
        };
        Result<CommandResult> end = m_reach(m_stop.get_token()).and_then([&](const std::shared_ptr<Workspace> &place) {
            return place->stream(std::move(m_permit), take, m_stop.get_token());
        });
        if (!end && m_stop.stop_requested())
            end = CommandResult{.end = CommandResult::End::Stopped};
        const std::scoped_lock lock(m_mutex);
        m_state.end = std::move(end);
    }

    Permit m_permit;
    Reach m_reach;
    OutputBuffer m_blank;
    std::stop_source m_stop;

    mutable std::mutex m_mutex; ///< For the rest.
    BackgroundState m_state;
    OutputBuffer m_all;
    OutputBuffer m_unread;
    bool m_endIsKnown = false;
};

void BackgroundCommands::setReach(Reach reach)
{
    const std::scoped_lock lock(m_mutex);
    m_reach = std::move(reach);
}

Result<BackgroundState> BackgroundCommands::start(Permit permit, const QByteArray &legacyEncoding,
                                                  const std::stop_token &stop)
{
    const auto *command = permit.effect<Command>();
    const auto isRunning = [](const std::shared_ptr<Job> &job) { return job->state().isRunning(); };
    std::unique_lock lock(m_mutex);
    if (command == nullptr || !command->background || !m_reach)
        return failure(Error::Denied, "This cannot be run in the background.");
    if (std::ranges::count_if(m_jobs, isRunning) >= MostRunning)
        return failure(Error::Denied, QString("%1 background commands are running. Stop one first.").arg(MostRunning));
    if (m_jobs.size() >= MostRemembered)
        m_jobs.removeAt(std::ranges::find_if_not(m_jobs, isRunning) - m_jobs.begin());

    const BackgroundState state{++m_lastId, command->text, QDateTime::currentDateTimeUtc()};
    const auto job = std::make_shared<Job>(state, std::move(permit), m_reach, legacyEncoding);
    job->moveToThread(nullptr); // it outlives this thread
    job->start();
    m_jobs.append(job);
    lock.unlock();

    job->awaitEnd(stop, QDeadlineTimer(TimeToFail));
    return report(state.id).value_or(state);
}

QList<BackgroundState> BackgroundCommands::list() const
{
    QList<BackgroundState> states;
    for (const std::shared_ptr<Job> &job : jobs())
        states.append(job->state());
    return states;
}

bool BackgroundCommands::hasRunning() const
{
    return std::ranges::any_of(list(), &BackgroundState::isRunning);
}

// A key may be half printed at either end.

QString BackgroundCommands::output(int id) const
{
    const std::shared_ptr<Job> job = find(id);
    return job ? maskCutSecrets(job->all().text()) : QString();
}

QString BackgroundCommands::takeUnread(int id)
{
    const std::shared_ptr<Job> job = find(id);
    return job ? maskCutSecrets(job->takeUnread().text()) : QString();
}

QString BackgroundCommands::tail(int id) const
{
    const std::shared_ptr<Job> job = find(id);
    return job ? job->all().tail() : QString();
}

QList<BackgroundState> BackgroundCommands::takeEnded()
{
    QList<BackgroundState> ended;
    for (const std::shared_ptr<Job> &job : jobs()) {
        if (job->claimEnd())
            ended.append(job->state());
    }
    return ended;
}

std::optional<BackgroundState> BackgroundCommands::report(int id)
{
    const std::shared_ptr<Job> job = find(id);
    if (!job)
        return std::nullopt;
    job->claimEnd();
    return job->state();
}

void BackgroundCommands::stop(int id)
{
    if (const std::shared_ptr<Job> job = find(id))
        job->stop();
}

void BackgroundCommands::awaitEnd(int id, const std::stop_token &stop) const
{
    if (const std::shared_ptr<Job> job = find(id))
        job->awaitEnd(stop, QDeadlineTimer::Forever);
}

void BackgroundCommands::endAll()
{
    const QList<std::shared_ptr<Job>> all = jobs();
    for (const std::shared_ptr<Job> &job : all)
        job->stop();
    for (const std::shared_ptr<Job> &job : all)
        job->wait();
}

std::shared_ptr<BackgroundCommands::Job> BackgroundCommands::find(int id) const
{
    const QList<std::shared_ptr<Job>> all = jobs();
    const auto found = std::ranges::find(all, id, [](const std::shared_ptr<Job> &job) { return job->state().id; });
    return found == all.end() ? nullptr : *found;
}

QList<std::shared_ptr<BackgroundCommands::Job>> BackgroundCommands::jobs() const
{
    const std::scoped_lock lock(m_mutex);
    return m_jobs;
}

} // namespace gatehouse
