#include "models/review/Caution.h"

#include "models/Tr.h"

namespace gatehouse {

QString cautionFor(AskReason reason)
{
    switch (reason) {
    case AskReason::SecretFile:
        return Tr::tr("This is a secret file: files of its kind hold keys or passwords.");
    case AskReason::ProtectedPath:
        return Tr::tr("This path is protected: what is in it can run commands later, or change how the agent behaves.");
    case AskReason::OutsideProject:
        return Tr::tr("This is outside the project's folder.");
    case AskReason::DenyRule:
        return Tr::tr("Gatehouse cannot tell whether one of your deny rules applies to this, so you decide.");
    case AskReason::ReadOnlyFile:
        return Tr::tr("This file is marked read-only. Approving changes it all the same.");
    case AskReason::Tampering:
        return Tr::tr(
            "A criterion rests on this file, and it has already been changed. Keep the change, or restore the file.");
    case AskReason::GuardedFile:
        return Tr::tr("Only you can accept a change to a file that a criterion rests on.");
    case AskReason::TooLarge:
        return Tr::tr("Auto asks because the classifier cannot be shown all of this: it is too large, or not text.");
    case AskReason::DenialsInRow:
        return Tr::tr("Auto asks because the classifier has denied three actions in a row.");
    case AskReason::DenialsInThread:
        return Tr::tr("Auto asks because the classifier has denied twenty actions in this thread.");
    case AskReason::ClassifierFailed:
        return Tr::tr("Auto's classifier failed twice in a row, so this thread is now in Manual.");
    case AskReason::ClassifierDenied:
        return Tr::tr("The classifier kept this from running. If you approve, the agent may do exactly this, once.");
    case AskReason::Hook:
        return Tr::tr("A hook asks for your decision.");
    case AskReason::Mode:
        break;
    }
    return {};
}

} // namespace gatehouse
