#include "models/modes/ModeWording.h"

#include "models/Tr.h"

namespace gatehouse {

QString modeTitle(Mode mode)
{
    switch (mode) {
    case Mode::Auto:
        return Tr::tr("Auto");
    case Mode::Yolo:
        return Tr::tr("YOLO");
    case Mode::Headless:
        return Tr::tr("Headless");
    case Mode::Manual:
        break;
    }
    return Tr::tr("Manual");
}

QString describePromise(Mode mode)
{
    if (mode == Mode::Auto)
        return Tr::tr("Routine edits run unasked, and a classifier allows or denies the rest.");
    if (mode == Mode::Yolo)
        return Tr::tr("Edits and commands run at once. Nobody reviews them.");
    return Tr::tr("The agent reads on its own, and shows you edits and commands before they happen.");
}

QString describeClassifier(const QString &spec)
{
    return spec.isEmpty() ? Tr::tr("Auto's classifier: the thread's model") : Tr::tr("Auto's classifier: %1").arg(spec);
}

QString describeModeChange(const ModeChanged &change)
{
    if (!change.reason.isEmpty())
        return Tr::tr("Switched to %1. %2").arg(modeTitle(change.mode), change.reason);
    const QString line = Tr::tr("Mode: %1").arg(modeTitle(change.mode));
    return change.classifier ? QString(line + " · " + describeClassifier(*change.classifier)) : line;
}

QString whoDecided(const ActionDecided &decision)
{
    constexpr int LongestRule = 32;
    if (decision.by == Decider::User)
        return decision.approved ? Tr::tr("approved by you") : Tr::tr("rejected by you");
    if (decision.category == ClassifierUnavailable)
        return Tr::tr("classifier unavailable");
    if (decision.by == Decider::Classifier)
        return decision.approved ? Tr::tr("allowed by the classifier") : Tr::tr("denied by the classifier");
    if (decision.by == Decider::Hook)
        return decision.approved ? Tr::tr("allowed by a hook") : Tr::tr("refused by a hook");
    if (!decision.approved)
        return Tr::tr("refused by a rule");
    if (decision.reason.isEmpty() || decision.reason.size() > LongestRule)
        return Tr::tr("allowed by a rule");
    return Tr::tr("allowed by %1").arg(decision.reason);
}

QString whyDecided(const ActionDecided &decision)
{
    if (decision.category == ClassifierOverruled)
        return Tr::tr("You overruled the classifier.");
    if (decision.reason.isEmpty())
        return {};
    if (decision.by == Decider::Hook)
        return Tr::tr("Hook: %1").arg(decision.reason);
    if (decision.by != Decider::Classifier)
        return (decision.by == Decider::User ? Tr::tr("Your note: %1") : Tr::tr("Rule: %1")).arg(decision.reason);
    if (decision.approved || decision.category == ClassifierUnavailable)
        return Tr::tr("Classifier: %1").arg(decision.reason);
    return Tr::tr("Classifier (%1): %2").arg(QString(decision.category).replace('_', ' '), decision.reason);
}

} // namespace gatehouse
