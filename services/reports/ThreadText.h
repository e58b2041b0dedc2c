#pragma once

#include "models/Event.h"
#include "models/ThreadInfo.h"

namespace gatehouse {

/// For a terminal: the conversation, with one line for each tool call.
QString threadAsText(const ThreadInfo &thread, const QList<Event> &events);

/// A document with everything: attached files, reasoning, and each call's arguments, decision and result.
QString threadAsMarkdown(const ThreadInfo &thread, const QList<Event> &events);

QString localTimeText(const QDateTime &time);

} // namespace gatehouse
