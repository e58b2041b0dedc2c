#pragma once

#include "services/llm/ReplyDraft.h"

namespace gatehouse {

/// Passes streamed content on to a draft, with a leading `<think>…</think>` as reasoning. Tags may arrive in pieces.
class ThinkTags {
public:
    static constexpr QLatin1StringView Open{"<think>"};
    static constexpr QLatin1StringView Close{"</think>"};

    explicit ThinkTags(ReplyDraft &draft) : m_draft(draft) {}

    void add(const QString &content);
    /// Passes on what was held back as the possible start of a tag.
    void finish();

private:
    enum class State { Start, Thinking, AfterThinking, Text };

    void readStart();
    void readThinking();

    ReplyDraft &m_draft;
    State m_state = State::Start;
    QString m_held;
};

} // namespace gatehouse
