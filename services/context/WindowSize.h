#pragma once

#include <QtGlobal>

#include <algorithm>

namespace gatehouse {

/// What a model's context window is believed to hold, in tokens. A server that refuses a request corrects the belief.
class WindowSize {
public:
    /// Stands in for a size that nobody knows.
    static constexpr qint64 Assumed = 200'000;

    /// Takes 0 for that.
    explicit WindowSize(qint64 stated) : m_stated(stated) {}

    /// 0 while it is only assumed.
    qint64 known() const
    {
        return m_stated > 0 && m_learned > 0 ? std::min(m_stated, m_learned) : std::max(m_stated, m_learned);
    }
    qint64 tokens() const { return known() > 0 ? known() : Assumed; }

    void restate(qint64 stated) { m_stated = stated; }
    void forgetRefusals() { *this = WindowSize(m_stated); }
    void noteAccepted() { m_refusals = 0; }
    /// False once it is no use to try a smaller request.
    bool noteRefused(qint64 requestTokens)
    {
        const qint64 refused = std::min(requestTokens, tokens());
        if (refused <= Smallest || ++m_refusals == MostRefusalsInRow)
            return false;
        m_learned = std::max(Smallest, m_refusals == 1 ? refused * 3 / 4 : refused * 2 / 3);
        return true;
    }

private:
    static constexpr qint64 Smallest = 1000;
    static constexpr int MostRefusalsInRow = 8;

    qint64 m_stated;
    qint64 m_learned = 0;
    int m_refusals = 0;
};

} // namespace gatehouse
