#pragma once

#include "services/sandbox/providers/SandboxProvider.h"

namespace gatehouse {

/// Picks a script's own output out of a stream that has a line `MARK WORD` before it and another after it. What comes
/// earlier is the noise of whatever carries the stream: a banner, a login script, or the reason why it failed.
class FramedStream {
public:
    FramedStream(QByteArray mark, ByteSink sink) : m_mark(std::move(mark)), m_sink(std::move(sink)) {}

    Result<> take(const QByteArray &piece);
    /// Goes on looking for the end, but passes nothing on.
    void mute() { m_sink = nullptr; }

    bool hasBegun() const { return !m_words.isEmpty(); }
    bool hasEnded() const { return m_words.size() == 2; }
    QByteArray firstWord() const { return m_words.value(0); }
    QByteArray lastWord() const { return m_words.value(1); }
    const QByteArray &noise() const { return m_noise; }

private:
    Result<> pass(qsizetype size);

    QByteArray m_mark;
    ByteSink m_sink;
    QByteArray m_held;
    QByteArray m_noise;
    QByteArrayList m_words;
};

} // namespace gatehouse
