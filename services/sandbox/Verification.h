#pragma once

#include "models/Result.h"

#include <functional>
#include <stop_token>

namespace gatehouse {

struct VerifiedStep {
    enum class Outcome { Passed, Failed, Skipped };

    QString name; ///< For scripts too.
    Outcome outcome = Outcome::Passed;
    QString detail; ///< Why it failed or was skipped.
};

/// Makes a sandbox of ten minutes, tries all that its provider claims, and deletes it, even after a failure or a stop.
/// Blocking. Gives the steps, and reports each as it ends.
QList<VerifiedStep> verifyProvider(const QString &provider, const std::function<void(const VerifiedStep &)> &report,
                                   const std::stop_token &stop);

} // namespace gatehouse
