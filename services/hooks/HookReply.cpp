#include "services/hooks/HookReply.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/text/Lines.h"
#include "services/text/OutputBuffer.h"

namespace gatehouse {
namespace {

constexpr int ObjectingExitCode = 2;

/// Without terminal escapes or known keys, and of a size that a model's context can take.
QString tidyHookText(const QByteArray &bytes)
{
    OutputBuffer buffer;
    buffer.append(maskCutSecrets(QString::fromLatin1(bytes)).toLatin1());
    return buffer.text().trimmed();
}

QString wordsIn(const Json &object, std::string_view key, const QString &fallback = {})
{
    const QString words = tidyHookText(textOf(object, key).toUtf8());
    return words.isEmpty() ? fallback : words;
}

QString noReasonGiven()
{
    return Tr::tr("The hook gave no reason.");
}

HookReply objection(HookEvent event, const QString &words)
{
    const QString reason = words.isEmpty() ? noReasonGiven() : words;
    return guardsTools(event) ? HookReply{.say = {HookSay::Kind::Deny, reason}} : HookReply{.objections = {reason}};
}

auto badMember(const char *name)
{
    return failure(Error::Invalid,
                   Tr::tr("In its answer, \"%1\" is misplaced or has no valid value.").arg(QLatin1String(name)));
}

Result<HookSay> sayBeforeTool(const Json &specific)
{
    const Json &decision = memberOf(specific, "permissionDecision");
    const QString reason = wordsIn(specific, "permissionDecisionReason");
    if (decision == "deny" || decision == "ask")
        return HookSay{decision == "deny" ? HookSay::Kind::Deny : HookSay::Kind::Ask,
                       reason.isEmpty() ? noReasonGiven() : reason};
    if (!decision.is_null() && decision != "allow" && decision != "defer")
        return badMember("permissionDecision");
    if (!memberOf(specific, "decision").is_null())
        return badMember("decision");
    // What it allows is another call than the one that would run.
    if (!memberOf(specific, "updatedInput").is_null())
        return HookSay{HookSay::Kind::Ask, Tr::tr("The hook wants to change this call, which hooks cannot do.")};
    return decision == "allow" ? HookSay{HookSay::Kind::Allow, reason} : HookSay();
}

Result<HookSay> sayBeforeAsking(const Json &specific)
{
    const Json &decision = memberOf(specific, "decision");
    const QString behavior = textOf(decision, "behavior");
    if (!memberOf(specific, "permissionDecision").is_null())
        return badMember("permissionDecision");
    if (behavior == "deny")
        return HookSay{HookSay::Kind::Deny, wordsIn(decision, "message", noReasonGiven())};
    if (behavior != "allow" && !decision.is_null())
        return badMember("decision");
    const bool allows = behavior == "allow" && memberOf(decision, "updatedInput").is_null();
    return allows ? HookSay{HookSay::Kind::Allow, {}} : HookSay();
}

/// A denial that is misspelt must not pass for consent.
Result<> checkAnswer(const Json &answer, HookEvent event)
{
    const Json &specific = memberOf(answer, "hookSpecificOutput");
    const Json &decision = memberOf(answer, "decision");
    if (!specific.is_null() && !specific.is_object())
        return badMember("hookSpecificOutput");
    if (textOf(specific, "hookEventName", nameOf(event)) != nameOf(event))
        return badMember("hookEventName");
    if (!decision.is_null() && decision != "block" && decision != "approve")
        return badMember("decision");
    if (const Json &goesOn = memberOf(answer, "continue"); !goesOn.is_null() && !goesOn.is_boolean())
        return badMember("continue");
    if (answer.contains("permissionDecision"))
        return badMember("permissionDecision");
    return {};
}

Result<HookReply> readAnswer(const Json &answer, HookEvent event)
{
    const Json &specific = memberOf(answer, "hookSpecificOutput");
    HookReply reply = textOf(answer, "decision") == "block" ? objection(event, wordsIn(answer, "reason")) : HookReply();
    if (guardsTools(event)) {
        const Result<HookSay> say =
            event == HookEvent::PreToolUse ? sayBeforeTool(specific) : sayBeforeAsking(specific);
        if (!say)
            return failure(say.error());
        reply.say.takeIfStricter(*say);
    }
    if (!flagOf(answer, "continue", true))
        reply.halt = wordsIn(answer, "stopReason", noReasonGiven());
    else if (reply.say.kind == HookSay::Kind::Deny && flagOf(memberOf(specific, "decision"), "interrupt"))
        reply.halt = reply.say.reason;
    if (const QString context = wordsIn(specific, "additionalContext"); !context.isEmpty())
        reply.context.append(context);
    if (const QString message = wordsIn(answer, "systemMessage");
        !message.isEmpty() && !flagOf(answer, "suppressOutput"))
        reply.notices.append(message);
    return reply;
}

Result<HookReply> readPrinted(const QByteArray &printed, HookEvent event)
{
    static const QRegularExpression meantAsJson(R"(^\s*\{|[dD]ecision["']?\s*:|hookSpecificOutput)",
                                                QRegularExpression::MultilineOption);
    if (const Json answer = parseJson(printed); answer.is_object())
        return checkAnswer(answer, event).and_then([&] { return readAnswer(answer, event); });
    const QString text = tidyHookText(printed);
    const bool isContext = event == HookEvent::SessionStart || event == HookEvent::UserPromptSubmit;
    if (isContext ? text.startsWith("{\"") : QString::fromUtf8(printed).contains(meantAsJson))
        return failure(Error::Invalid, Tr::tr("What it printed is not one valid JSON object."));
    return isContext && !text.isEmpty() ? HookReply{.context = {text}} : HookReply();
}

} // namespace

void HookReply::add(const HookReply &later)
{
    say.takeIfStricter(later.say);
    objections += later.objections;
    context += later.context;
    notices += later.notices;
    halt = halt ? halt : later.halt;
}

Result<HookReply> readHookReply(const Hook &hook, const HookOutput &output)
{
    if (output.result.end == CommandResult::End::Stopped)
        return failure(Error::stopped());
    if (output.result.end == CommandResult::End::TimedOut)
        return failure(Error::Timeout, Tr::tr("It did not end within %1 s.").arg(hook.timeoutSeconds));
    const QString errors = tidyHookText(output.err);
    if (output.result.exitCode == ObjectingExitCode)
        return objection(hook.event, errors);
    if (output.result.exitCode != 0) {
        const QString exited = Tr::tr("It exited with code %1.").arg(output.result.exitCode);
        return failure(Error::Io, joinSentences({exited, oneLine(errors.section('\n', -1))}));
    }
    // A guard's denial must not be lost behind its chatter.
    return readPrinted(guardsTools(hook.event) ? QByteArray(output.out + '\n' + output.outEnd) : output.out,
                       hook.event);
}

} // namespace gatehouse
