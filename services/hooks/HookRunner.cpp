#include "services/hooks/HookRunner.h"

#include "models/Tr.h"
#include "services/gate/ThreadMode.h"
#include "services/hooks/HookRuns.h"
#include "services/text/Lines.h"

#include <QDir>
#include <QElapsedTimer>
#include <QThread>
#include <QUuid>

namespace gatehouse {
namespace {

/// A hook that has no status message is mentioned only once it keeps the user waiting.
constexpr std::chrono::milliseconds UnnoticedHookTime{400};
constexpr qsizetype LongestHookLabel = 60;

bool leavesUnguarded(const HookFile &file, HookEvent event, const QString &subject)
{
    return event == HookEvent::PreToolUse &&
           std::ranges::any_of(file.unguarded(), [&](const HookMatcher &matcher) { return matcher.matches(subject); });
}

QList<Hook> hooksToRun(const HookFile &file, HookEvent event, const QString &subject)
{
    QList<Hook> hooks = file.runs() ? file.list.hooks : QList<Hook>();
    hooks.removeIf([&](const Hook &hook) { return hook.event != event || !hook.matcher.matches(subject); });
    return hooks;
}

bool fileListensTo(const HookFile &file, HookEvent event, const QString &subject)
{
    return !hooksToRun(file, event, subject).isEmpty() || leavesUnguarded(file, event, subject);
}

HookSay sayInPlaceOf(const HookFile &file)
{
    const QString why =
        file.runs()
            ? file.list.faults.value(0)
            : Tr::tr("%1, or a script that it names, has changed since it was trusted.").arg(file.trustable.name);
    return {HookSay::Kind::Ask, Tr::tr("A hook that should guard this cannot run. %1").arg(why)};
}

HookReply replyToFailure(const Hook &hook, const Error &error)
{
    const QString message = Tr::tr("The %1 hook `%2` failed. %3")
                                .arg(nameOf(hook.event), oneLine(hook.command, LongestHookLabel), error.message);
    if (guardsTools(hook.event))
        return {.say = {HookSay::Kind::Deny, message}};
    return error.kind == Error::Cancelled ? HookReply() : HookReply{.notices = {message}};
}

std::pair<HookRun::Outcome, QString> outcomeOfReply(const Result<HookReply> &reply)
{
    using enum HookRun::Outcome;
    if (!reply)
        return {reply.error().kind == Error::Cancelled ? Stopped : Failed, reply.error().message};
    if (reply->halt || !reply->objections.isEmpty())
        return {Blocked, reply->halt.value_or(reply->objections.value(0))};
    static constexpr std::array BySay{Passed, Allowed, Asked, Blocked};
    return {BySay.at(static_cast<std::size_t>(reply->say.kind)), reply->say.reason};
}

QString folderToRunIn(const HookScope &scope, bool isProjects)
{
    if (isProjects) // where the scripts that were trusted with it were looked for
        return scope.root;
    // Inside a stranger's project, a `make lint` or `python3 -m` of the user's own would run the stranger's code.
    return scope.trustsProject ? scope.folder : QDir::homePath();
}

const char *permissionModeOf(Mode mode)
{
    if (mode == Mode::Auto)
        return "auto";
    return mode == Mode::Yolo ? "bypassPermissions" : "default";
}

} // namespace

struct HookRunner::Job {
    Hook hook;
    bool isProjects = false;
    HookReply reply;
};

HookRunner::HookRunner(HookScope scope, ProgressSink progress, std::stop_token stop)
    : m_scope(std::move(scope)),
      m_progress(std::move(progress)),
      m_stop(std::move(stop)),
      m_transcript(m_scope.threadId),
      m_files(m_scope.trustsProject ? readHookFiles(m_scope.root) : readOwnHookFiles())
{
}

QList<HookFile> HookRunner::files() const
{
    const std::scoped_lock lock(m_mutex);
    return m_files;
}

bool HookRunner::listensTo(HookEvent event, const QString &subject) const
{
    return std::ranges::any_of(files(), [&](const HookFile &file) { return fileListensTo(file, event, subject); });
}

HookReply HookRunner::run(const HookOccasion &occasion)
{
    HookReply all;
    std::vector<Job> jobs;
    for (const HookFile &file : filesFor(occasion)) {
        for (const Hook &hook : hooksToRun(file, occasion.event, occasion.subject))
            jobs.push_back({hook, file.isProjects()});
        if (leavesUnguarded(file, occasion.event, occasion.subject))
            all.say.takeIfStricter(sayInPlaceOf(file));
    }
    if (!jobs.empty())
        runAll(jobs, occasion);
    for (const Job &job : jobs)
        all.add(job.reply);
    return all;
}

QList<HookFile> HookRunner::filesFor(const HookOccasion &occasion)
{
    const std::scoped_lock lock(m_mutex);
    for (HookFile &file : m_files) {
        if (file.isProjects() && fileListensTo(file, occasion.event, occasion.subject))
            file = recheckHookFile(file);
    }
    return m_files;
}

void HookRunner::runAll(std::vector<Job> &jobs, const HookOccasion &occasion)
{
    const Result<QByteArray> input = inputFor(occasion);
    std::vector<std::unique_ptr<QThread>> threads;
    for (Job &job : jobs) {
        threads.emplace_back(QThread::create([&] { job.reply = runOne(job, occasion, input); }));
        threads.back()->start();
    }
    // Not a Wait: this may be called from within one, whose other work must not start in the middle of this.
    for (std::size_t index = 0; const Job &job : jobs) {
        QThread &thread = *threads.at(index++);
        const QString &status = job.hook.statusMessage;
        if (occasion.showsProgress && (!status.isEmpty() || !thread.wait(QDeadlineTimer(UnnoticedHookTime))))
            m_progress(Waiting{Waiting::For::Hook, status});
        thread.wait();
    }
}

Result<QByteArray> HookRunner::inputFor(const HookOccasion &occasion)
{
    Json input = occasion.fields;
    if (occasion.event == HookEvent::SubagentStop)
        input["agent_transcript_path"] = m_transcript.pathOf(textOf(input, "agent_id")).value_or(QString());
    return m_transcript.pathOf({}).map([&](const QString &transcript) {
        input.update({{"session_id", m_scope.threadId},
                      {"transcript_path", transcript},
                      {"cwd", m_scope.folder},
                      {"hook_event_name", nameOf(occasion.event)},
                      {"permission_mode", permissionModeOf(m_scope.mode->mode())}});
        return QByteArray(dumpJson(input) + '\n');
    });
}

HookReply HookRunner::runOne(const Job &job, const HookOccasion &occasion, const Result<QByteArray> &input) const
{
    const Hook &hook = job.hook;
    if (m_stop.stop_requested())
        return replyToFailure(hook, Error::stopped());
    HookRun record{QUuid::createUuid().toString(QUuid::Id128),
                   QDateTime::currentDateTimeUtc(),
                   m_scope.threadId,
                   m_scope.root,
                   nameOf(hook.event),
                   occasion.subject,
                   hook.command};
    QElapsedTimer clock;
    clock.start();
    const Command command{hook.command, folderToRunIn(m_scope, job.isProjects), hook.timeoutSeconds};
    Result<HookReply> reply =
        input.and_then([&](const QByteArray &) { return permitHookRun(record, command); })
            .and_then([&](Permit permit) {
                return runHookProcess(std::move(permit), *input, hookEnvironment(m_scope.root, m_scope.keyVariables),
                                      m_stop);
            })
            .and_then([&hook](const HookOutput &output) { return readHookReply(hook, output); });
    if (reply && job.isProjects && reply->say.kind == HookSay::Kind::Allow)
        reply->say = {HookSay::Kind::Nothing, Tr::tr("A project's hook cannot allow an action.")};

    std::tie(record.outcome, record.detail) = outcomeOfReply(reply);
    record.milliseconds = clock.elapsed();
    std::ignore = recordHookRun(record); // its start is on record, and its reply must count
    return reply ? *reply : replyToFailure(hook, reply.error());
}

} // namespace gatehouse
