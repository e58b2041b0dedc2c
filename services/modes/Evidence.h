#pragma once

#include "services/gate/Classify.h"

namespace gatehouse {

/// What the classifier reads.
struct Evidence {
    QString text;        ///< One JSON object, with secrets masked.
    QStringList callIds; ///< Of the proposals in it, in order.
};

/// Puts a case into at most `room` characters. Nothing is ever cut short: a proposal that does not fit, or that is not
/// text, is left out. So are older prompts, but without the latest one nothing is shown.
Evidence gatherEvidence(const ClassifierCase &question, qsizetype room);

} // namespace gatehouse
