#pragma once

#include "models/Mode.h"
#include "services/gate/Verdict.h"

namespace gatehouse {

/// What the hooks say about one call.
struct HookSay {
    enum class Kind { Nothing, Allow, Ask, Deny }; ///< A later one outweighs an earlier.

    Kind kind = Kind::Nothing;
    QString reason;

    void takeIfStricter(const HookSay &other) { *this = other.kind > kind ? other : *this; }
};

/// Puts the hooks in their place in the gate's order. Their deny or ask comes after deny rules and before all else.
/// Their allow stands in only for the mode, and so never passes what needs a person in particular.
Verdict withHookSay(Verdict verdict, const HookSay &say, Mode mode);

} // namespace gatehouse
