#include "services/gate/HookSay.h"

namespace gatehouse {
namespace {

Verdict deniedByHook(const QString &reason, const QString &explanation, const Verdict &otherwise)
{
    return {.kind = Verdict::Kind::Deny,
            .rule = reason,
            .explanation = explanation,
            .reason = otherwise.reason,
            .byHook = true};
}

} // namespace

Verdict withHookSay(Verdict verdict, const HookSay &say, Mode mode)
{
    const bool isDenied = verdict.kind == Verdict::Kind::Deny;
    if (say.kind == HookSay::Kind::Nothing || (isDenied && verdict.reason == AskReason::DenyRule))
        return verdict;
    if (say.kind == HookSay::Kind::Deny)
        return deniedByHook(say.reason, say.reason, verdict);
    if (say.kind == HookSay::Kind::Allow) {
        const bool isUpToMode = verdict.kind == Verdict::Kind::Classify ||
                                (verdict.kind == Verdict::Kind::Ask && verdict.reason == AskReason::Mode);
        if (isUpToMode && verdict.guardedPaths.isEmpty())
            return {.kind = Verdict::Kind::Allow, .rule = say.reason, .byHook = true};
        return verdict;
    }
    if (mode == Mode::Headless) {
        return deniedByHook(
            say.reason, say.reason + "\nThat needs a person's approval, which a headless run cannot ask for.", verdict);
    }
    if (isDenied)
        return verdict;
    // No rule is offered, since none would get past the hook.
    return {.rule = say.reason,
            .reason = verdict.reason == AskReason::Mode ? AskReason::Hook : verdict.reason,
            .guardedPaths = verdict.guardedPaths,
            .byHook = true};
}

} // namespace gatehouse
