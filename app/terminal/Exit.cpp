#include "app/terminal/Exit.h"

#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/store/EventJson.h"

#include <csignal>

namespace gatehouse {
namespace {

constexpr int NotSatisfied = 3;
constexpr int AgentBlocked = 4;
constexpr int GraderFailed = 5;
constexpr int LimitReached = 124;
constexpr int SignalBase = 128;

} // namespace

Exit Exit::failed(const Error &error)
{
    return {1, "error", error};
}

Exit Exit::usage(const QString &message)
{
    return {2, "usage_error", Error{Error::Invalid, message}};
}

Exit Exit::graded(Graded::Verdict verdict, const Error &why)
{
    switch (verdict) {
    case Graded::Verdict::Satisfied:
        return {0, nameOf(verdict)};
    case Graded::Verdict::GraderError:
        return {GraderFailed, nameOf(verdict), why};
    case Graded::Verdict::Stalled:
        return {NotSatisfied, nameOf(verdict), why};
    case Graded::Verdict::LimitReached:
    case Graded::Verdict::NeedsRevision: // these two end `grade`, which has just the one iteration
    case Graded::Verdict::Tampered:
        break;
    }
    return {NotSatisfied, nameOf(Graded::Verdict::LimitReached), why};
}

Exit Exit::blocked(const Error &error)
{
    return {AgentBlocked, "blocked", error};
}

Exit Exit::timeout(int seconds)
{
    return {LimitReached, "timeout",
            Error{Error::Timeout, Tr::tr("Stopped after %1 s, as --timeout asks.").arg(seconds)}};
}

Exit Exit::maxTurns(const Error &error)
{
    return {LimitReached, "max_turns", error};
}

Exit Exit::maxCost(const Error &error)
{
    return {LimitReached, "max_cost", error};
}

Exit Exit::interrupted(int signal)
{
    const QString message = Tr::tr("Stopped by signal %1.").arg(signal);
    return {SignalBase + signal, "interrupted", Error{Error::Cancelled, message}};
}

Exit Exit::withRemarksOf(const Error &stopped) const
{
    const QString plain = Error::stopped().message;
    const QString remarks = stopped.message.sliced(stopped.message.startsWith(plain) ? plain.size() : 0).trimmed();
    Exit told = *this;
    if (told.error && !remarks.isEmpty())
        told.error->message += ' ' + remarks;
    return told;
}

Exit Exit::outputLost(const Error &error)
{
    return error.kind == Error::Cancelled ? interrupted(SIGPIPE) : failed(error);
}

int Exit::report() const
{
    // A reader that has seen enough, such as `head`, is nothing to complain of.
    if (error && code != SignalBase + SIGPIPE)
        printError(error->message);
    return code;
}

Json Exit::errorJson() const
{
    return error ? errorToJson({error->kind, maskSecrets(error->message)}) : Json();
}

int printAsWholeOutput(const QString &text)
{
    const Result<> printed = printText(text);
    return printed ? 0 : Exit::outputLost(printed.error()).report();
}

} // namespace gatehouse
