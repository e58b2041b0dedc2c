#include "app/headless/HeadlessRun.h"

#include "app/cli/SandboxFlags.h"
#include "app/headless/GradePrinter.h"
#include "app/headless/JsonPrinter.h"
#include "app/headless/RubricFlag.h"
#include "app/headless/RunSandbox.h"
#include "app/headless/StatusPrinter.h"
#include "app/headless/TextPrinter.h"
#include "app/terminal/Interruptions.h"
#include "app/terminal/Output.h"
#include "app/terminal/SandboxText.h"
#include "models/Tr.h"
#include "services/agent/ThreadController.h"
#include "services/base/Wait.h"
#include "services/hooks/HookSession.h"
#include "services/store/ThreadStore.h"
#include "services/workspace/StartupCommand.h"

namespace gatehouse {
namespace {

std::unique_ptr<Printer> outputPrinter(const CommandLine &line)
{
    if (line.json)
        return std::make_unique<JsonPrinter>(!line.noStream);
    if (line.gradeOnly)
        return std::make_unique<GradePrinter>();
    if (line.noStream)
        return std::make_unique<TextPrinter>(TextPrinter::Pace::AtEnd);
    return std::make_unique<TextPrinter>(outputIsTerminal() ? TextPrinter::Pace::Live : TextPrinter::Pace::ByMessage);
}

Result<GoalState> storedGoal(const ThreadInfo &thread)
{
    if (!thread.stored)
        return GoalState();
    return withStore(
        [&](const ThreadStore &store) { return store.goalAt(thread.id, std::numeric_limits<qint64>::max()); });
}

void startUp(const CommandLine &line, const QString &folder, const std::stop_token &stop)
{
    if (line.run.startupCommand.isEmpty())
        return;
    const auto ran = runStartupCommand(line.run.startupCommand, folder, true, [](const QString &) {}, stop);
    const QString complaint = startupComplaint(ran);
    if (ran && !ran->output.trimmed().isEmpty() && (!line.quiet || !complaint.isEmpty()))
        printNote(ran->output.trimmed());
    if (!complaint.isEmpty())
        printWarning(complaint);
}

} // namespace

HeadlessRun::HeadlessRun(CommandLine line) : m_line(std::move(line))
{
    m_line.run.headless = true;
    m_printers.push_back(outputPrinter(m_line));
    const bool listsCriteria = m_line.json || !m_line.gradeOnly;
    m_printers.push_back(std::make_unique<StatusPrinter>(m_line.quiet, listsCriteria));
}

template <typename Print>
void HeadlessRun::printAll(Print print)
{
    for (const std::unique_ptr<Printer> &printer : m_printers) {
        if (const Result<> printed = print(*printer); !printed && !m_outputLost)
            m_outputLost = Exit::outputLost(printed.error());
    }
}

Exit HeadlessRun::run(const UserMessage &task, const Interruptions &interruptions)
{
    const Result<ThreadInfo> thread = chooseThread(m_line);
    if (!thread)
        return Exit::failed(thread.error());
    if (const Result<> applies = checkProfileApplies(thread->profile, m_line, Way::Headless); !applies)
        return Exit::usage(applies.error().message);
    const tl::expected<Criteria, Exit> criteria = prepare(*thread, interruptions.token());
    if (!criteria)
        return interruptions.exit().value_or(criteria.error());

    const ThreadInfo shown = m_line.gradeOnly ? ThreadInfo{.folder = thread->folder} : *thread;
    printAll([&](Printer &printer) { return printer.begin(shown); });
    startUp(m_line, thread->folder, interruptions.token());
    if (const std::optional<Exit> interrupted = interruptions.exit())
        return *interrupted;
    const BackgroundSweep sweep(interruptions.token());
    RunSandbox sandbox(m_line, interruptions);
    const tl::expected<std::optional<ThreadSandbox>, Exit> provided = sandbox.begin(*thread);
    if (provided) {
        m_line.run.sandbox = *provided;
        work(*thread, *criteria, task, interruptions.token());
    }
    if (!thread->stored && m_record.rubricAccepted() && !m_record.taskDelivered())
        discard(*thread);

    Exit exit = provided ? exitAfterWork(interruptions) : provided.error();
    if (const std::optional<Exit> interrupted = interruptions.exit(); interrupted && !provided)
        exit = interrupted->withRemarksOf(exit.error.value_or(Error()));
    const Result<> ended = sandbox.end();
    if (!ended && exit.code == 0)
        return Exit::failed(ended.error());
    if (!ended)
        printWarning(ended.error().message);
    return exit;
}

Exit HeadlessRun::exitAfterWork(const Interruptions &interruptions) const
{
    const Exit unfinished = Exit::failed({Error::Cancelled, Tr::tr("The run ended before its work was finished.")});
    return (m_line.gradeOnly ? m_record.exitAfterGrading() : m_record.exitAfterTurn(m_line.run))
        .value_or(interruptions.exit().value_or(m_outputLost.value_or(unfinished)));
}

int HeadlessRun::finish(Exit exit)
{
    for (const std::unique_ptr<Printer> &printer : m_printers) {
        const Result<> printed = printer->end(m_record.summary(), exit);
        // An answer that nobody received is no success.
        if (exit.code == 0 && (m_outputLost || !printed))
            exit = m_outputLost ? *m_outputLost : Exit::outputLost(printed.error());
    }
    return exit.code;
}

tl::expected<Criteria, Exit> HeadlessRun::prepare(const ThreadInfo &thread, const std::stop_token &stop)
{
    tl::expected<Criteria, Exit> criteria =
        m_line.rubric ? readRubricFlag(*m_line.rubric, thread.folder, m_line.base) : Criteria();
    if (!criteria)
        return criteria;
    const Result<> ready = storedGoal(thread).and_then([&](GoalState goal) {
        m_record.begin(thread, std::move(goal), *criteria);
        return checkGrader(stop);
    });
    if (!ready)
        return tl::unexpected(Exit::failed(ready.error()));
    if (m_record.summary().criteria.isEmpty() && (m_line.run.graderModel || m_line.run.maxIterations))
        printWarning(Tr::tr("This thread has no goal or rubric in force, so nothing is graded. Add --rubric."));
    return criteria;
}

Result<> HeadlessRun::checkGrader(const std::stop_token &stop) const
{
    if (!m_record.needsGrader())
        return {};
    const QString own = m_line.run.graderModel.value_or(m_record.goal().grader.model);
    if (own.isEmpty() && !m_line.gradeOnly) // it is the agent's model, without which no work begins
        return {};
    const ModelChoice choice{.spec = own.isEmpty() ? m_line.run.model.spec : own};
    const auto connected =
        loadConfig().and_then([&](const Config &config) { return connectModel(choice, config, stop); });
    if (connected)
        return {};
    return failure(connected.error().kind,
                   Tr::tr("A criterion has no check, so it needs the grader. %1").arg(connected.error().message));
}

void HeadlessRun::work(const ThreadInfo &thread, const Criteria &criteria, const UserMessage &task,
                       const std::stop_token &stop)
{
    ThreadController controller(thread, m_line.run);
    listenTo(controller);
    bool mayStart = true;
    if (!criteria.isEmpty()) {
        // The task is held back until the rubric is stored, so that no failure lets it run ungraded.
        controller.command(
            AcceptCriteria{.kind = Rubric::Kind::NextTurn, .criteria = criteria, .baseRevision = m_line.base});
        mayStart = settle(controller, stop) && m_record.rubricAccepted();
    }
    if (mayStart) {
        if (m_line.gradeOnly)
            controller.command(GradeNow());
        else
            controller.sendMessage(task);
        settle(controller, stop);
    }
    // A rubric whose turn never began must not bind the next one.
    if (thread.stored && m_record.rubricAccepted() && !m_record.taskDelivered()) {
        controller.command(GoalEvent{NextTurnRubricEnded()});
        settle(controller, {});
    }
}

void HeadlessRun::listenTo(ThreadController &controller)
{
    QObject::connect(&controller, &ThreadController::eventAppended, [this, &controller](const Event &event) {
        m_record.apply(event, controller.info());
        printAll([&](Printer &printer) { return printer.show(event); });
    });
    QObject::connect(&controller, &ThreadController::progressed, [this](const Progress &progress) {
        printAll([&](Printer &printer) { return printer.show(progress); });
    });
    QObject::connect(&controller, &ThreadController::failed, [this, &controller](const Error &error) {
        m_record.fail(controller.options().hooks.session->wasPromptBlocked() ? Exit::blocked(error)
                                                                             : Exit::failed(error));
    });
}

bool HeadlessRun::settle(ThreadController &controller, const std::stop_token &stop) const
{
    const auto waitUntil = [&controller](const std::stop_token &token, const std::function<bool()> &ready) {
        Wait wait(token);
        wait.wakeOn(&controller, &ThreadController::stateChanged);
        wait.wakeOn(&controller, &ThreadController::eventAppended);
        wait.wakeOn(&controller, &ThreadController::progressed);
        wait.until(ready);
    };
    const auto isIdle = [&controller] { return controller.state() == ThreadState::Idle; };
    waitUntil(stop, [&] { return isIdle() || m_outputLost; });
    // A command that had not been taken up outlives a stop, so the stop is repeated at each sign of life.
    waitUntil({}, [&] {
        controller.stop();
        return isIdle();
    });
    return !stop.stop_requested() && !m_outputLost;
}

/// A thread that holds no conversation would only be in the way of a bare `-r`.
void HeadlessRun::discard(const ThreadInfo &thread)
{
    m_record.forgetThread();
    if (const Result<> removed = withStore([&](ThreadStore &store) { return store.remove(thread.id); }); !removed)
        printWarning(Tr::tr("The empty thread %1 is left behind. %2").arg(thread.id, removed.error().message));
}

} // namespace gatehouse
