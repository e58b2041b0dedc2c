#pragma once

#include "models/Event.h"

namespace gatehouse {

/// As the window labels it.
QString modeTitle(Mode mode);

/// What the mode means for the user, in a sentence.
QString describePromise(Mode mode);
/// Which model `/auto model` chose.
QString describeClassifier(const QString &spec);
/// A line for the transcript.
QString describeModeChange(const ModeChanged &change);

/// A few words for a row, such as "approved by you" or "denied by the classifier".
QString whoDecided(const ActionDecided &decision);
/// The note, the rule or the classifier's reason, as a labelled line; empty if there is none.
QString whyDecided(const ActionDecided &decision);

} // namespace gatehouse
