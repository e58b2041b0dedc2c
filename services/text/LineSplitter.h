#pragma once

#include <QByteArrayList>

#include <optional>

namespace gatehouse {

/// Splits a stream of one message a line, however its bytes arrive.
class LineSplitter {
public:
    explicit LineSplitter(qsizetype longestLine) : m_longestLine(longestLine) {}

    void append(QByteArrayView bytes);
    bool hasLine() const { return !m_lines.isEmpty(); }
    /// The next whole line, without its line feed.
    std::optional<QByteArray> takeLine();
    /// What has come since the last line feed, for when the stream ends without one.
    QByteArray takeRest();
    /// A line was too long. It and all that follows are dropped; those before it can still be taken.
    bool hasOverflowed() const { return m_hasOverflowed; }

private:
    qsizetype m_longestLine;
    QByteArrayList m_lines;
    QByteArray m_rest;
    bool m_hasOverflowed = false;
};

} // namespace gatehouse
