#pragma once

#include "models/Message.h"
#include "models/Progress.h"

namespace gatehouse {

/// A reply while it streams. Text added through the functions is reported as progress.
struct ReplyDraft {
    ProgressSink progress;
    QString model; ///< The one that was asked.
    Reply reply;
    bool whole = false;   ///< The server has said why the reply ends. Without that, the stream was broken off.
    bool closed = false;  ///< Nothing more will come.
    bool refused = false; ///< A content filter ended it.
    QString fault;        ///< The server's word for why the reply is unusable, where another try may go better.

    void addText(const QString &text)
    {
        reply.text += text;
        if (!text.isEmpty())
            progress(TextDelta{text});
    }

    void addReasoning(const QString &text)
    {
        reply.reasoning.text += text;
        if (!text.isEmpty())
            progress(ReasoningDelta{text});
    }
};

} // namespace gatehouse
