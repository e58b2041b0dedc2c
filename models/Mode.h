#pragma once

#include "models/Action.h"
#include "models/Message.h"

namespace gatehouse {

/// Who decides on the actions that no rule settles.
enum class Mode { Manual, Auto, Yolo, Headless };

/// How the thread is supervised from here on.
struct ModeChanged {
    Mode mode = Mode::Manual;
    std::optional<QString> classifier; ///< From `/auto model`. Empty for the thread's own model.
    QString reason;                    ///< Why Gatehouse changed the mode; empty if the user did.

    bool operator==(const ModeChanged &) const = default;
};

/// One request to Auto's classifier. Its verdicts follow as decisions.
struct Classified {
    QString model;
    Usage usage;
    QString failure; ///< Why it gave no verdict; empty if it did.

    bool operator==(const Classified &) const = default;
};

/// The user approves an action that the classifier denied. That holds for one run of exactly it, in this turn.
struct Overruled {
    QString callId;
    Digest digest;

    bool operator==(const Overruled &) const = default;
};

/// The category of a denial that stands in for a verdict which the classifier failed to give.
inline constexpr const char *ClassifierUnavailable = "classifier_unavailable";
/// The category of the user's approval that an Overruled leads to.
inline constexpr const char *ClassifierOverruled = "overruled";

} // namespace gatehouse
