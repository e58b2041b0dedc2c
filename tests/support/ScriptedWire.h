#pragma once

#include "tests/support/ScriptedModel.h"

namespace gatehouse::test {

/// A ScriptedReply as the pieces of an HTTP body.
struct ScriptedWire {
    QByteArray contentType = "text/event-stream";
    QList<QByteArray> content;
    QByteArray ending; ///< What a held or broken reply keeps back.
};

ScriptedWire writeReply(const ScriptedReply &reply, bool anthropic);

} // namespace gatehouse::test
