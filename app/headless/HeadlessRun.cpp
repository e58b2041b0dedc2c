#include "app/headless/HeadlessRun.h"

#include "app/headless/JsonPrinter.h"
#include "app/headless/StatusPrinter.h"
#include "app/headless/TextPrinter.h"
#include "app/terminal/Interruptions.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/agent/ThreadController.h"
#include "services/base/Wait.h"

namespace gatehouse {
namespace {

std::unique_ptr<Printer> outputPrinter(const CommandLine &line)
{
    if (line.json)
        return std::make_unique<JsonPrinter>(!line.noStream);
    if (line.noStream)
        return std::make_unique<TextPrinter>(TextPrinter::Pace::AtEnd);
    return std::make_unique<TextPrinter>(outputIsTerminal() ? TextPrinter::Pace::Live : TextPrinter::Pace::ByMessage);
}

Error unfinishedTurn()
{
    return {Error::Cancelled, Tr::tr("The turn ended before the agent had finished.")};
}

Exit stepLimitExit(const Error &error, const RunOptions &options)
{
    const bool byTurns = options.maxTurns && *options.maxTurns <= options.recursionLimit.value_or(INT_MAX);
    const QString remedy = Tr::tr("Raise %1, or go on with -r.").arg(byTurns ? "--max-turns" : "--recursion-limit");
    return Exit::maxTurns({error.kind, error.message + ' ' + remedy});
}

std::optional<Exit> exitFor(const TurnEnded &ended, const RunOptions &options)
{
    switch (ended.reason) {
    case TurnEnded::Reason::Completed:
        return Exit();
    case TurnEnded::Reason::StepLimit:
        return stepLimitExit(ended.error.value_or(unfinishedTurn()), options);
    case TurnEnded::Reason::Blocked:
    case TurnEnded::Reason::Unproven:
    case TurnEnded::Reason::Failed:
        return Exit::failed(ended.error.value_or(unfinishedTurn()));
    case TurnEnded::Reason::Stopped:
        break;
    }
    return std::nullopt;
}

} // namespace

HeadlessRun::HeadlessRun(CommandLine line) : m_line(std::move(line))
{
    m_line.run.headless = true;
    m_printers.push_back(outputPrinter(m_line));
    m_printers.push_back(std::make_unique<StatusPrinter>(m_line.quiet));
}

template <typename Print>
void HeadlessRun::printAll(Print print)
{
    for (const std::unique_ptr<Printer> &printer : m_printers) {
        if (const Result<> printed = print(*printer); !printed && !m_outputLost)
            m_outputLost = Exit::outputLost(printed.error());
    }
}

Exit HeadlessRun::run(const QString &task, const Interruptions &interruptions)
{
    const Result<ThreadInfo> thread = chooseThread(m_line);
    if (!thread)
        return Exit::failed(thread.error());
    if (thread->stored)
        m_summary.threadId = thread->id;
    printAll([&](Printer &printer) { return printer.begin(*thread); });

    ThreadController controller(*thread, m_line.run);
    QObject::connect(&controller, &ThreadController::eventAppended, [&](const Event &event) {
        m_summary.threadId = thread->id;
        record(event);
        printAll([&](Printer &printer) { return printer.show(event); });
    });
    QObject::connect(&controller, &ThreadController::progressed, [this](const Progress &progress) {
        printAll([&](Printer &printer) { return printer.show(progress); });
    });
    QObject::connect(&controller, &ThreadController::failed,
                     [this](const Error &error) { m_ending = Exit::failed(error); });

    const auto waitUntil = [&controller](const std::stop_token &stop, const std::function<bool()> &ready) {
        Wait wait(stop);
        wait.wakeOn(&controller, &ThreadController::stateChanged);
        wait.wakeOn(&controller, &ThreadController::eventAppended);
        wait.wakeOn(&controller, &ThreadController::progressed);
        wait.until(ready);
    };
    const auto isIdle = [&controller] { return controller.state() == ThreadState::Idle; };
    controller.send(task);
    waitUntil(interruptions.token(), [&] { return isIdle() || m_outputLost; });
    if (!isIdle()) {
        controller.stop();
        waitUntil({}, isIdle);
    }
    return m_ending.value_or(interruptions.exit().value_or(m_outputLost.value_or(Exit::failed(unfinishedTurn()))));
}

int HeadlessRun::finish(Exit exit)
{
    for (const std::unique_ptr<Printer> &printer : m_printers) {
        const Result<> printed = printer->end(m_summary, exit);
        // An answer that nobody received is no success.
        if (exit.code == 0 && (m_outputLost || !printed))
            exit = m_outputLost ? *m_outputLost : Exit::outputLost(printed.error());
    }
    return exit.code;
}

void HeadlessRun::record(const Event &event)
{
    if (const auto *message = event.as<AssistantMessage>()) {
        m_summary.usage += message->reply.usage;
        if (event.agent.isEmpty() && !message->reply.text.trimmed().isEmpty())
            m_summary.text = message->reply.text;
    } else if (event.as<UserMessage>() != nullptr) {
        m_taskDelivered = true;
    } else if (const auto *ended = event.as<TurnEnded>(); ended != nullptr && m_taskDelivered) {
        // One that comes before the task closes the turn of a run that was killed.
        m_ending = exitFor(*ended, m_line.run);
    }
}

} // namespace gatehouse
