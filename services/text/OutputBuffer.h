#pragma once

#include <QByteArray>
#include <QString>

namespace gatehouse {

/// Turns what a command prints into plain text, in bounded memory. Terminal escapes go, a line redrawn after a
/// carriage return keeps only its last form, and lines that are not UTF-8 are decoded.
class OutputBuffer {
public:
    enum class Keep {
        Ends, ///< The bytes below.
        Much, ///< About four megabytes, for output that can be paged through.
    };

    static constexpr qsizetype HeadBytes = 10000;
    static constexpr qsizetype TailBytes = 20000;

    /// With no `legacyEncoding`, it is guessed.
    explicit OutputBuffer(QByteArray legacyEncoding = {}, Keep keep = Keep::Ends);

    void append(QByteArrayView chunk);

    /// The start and the end, with a note of how much lay between.
    QString text() const;
    /// The last lines, for showing progress.
    QString tail() const;

private:
    enum class State { Text, Escape, Sequence, String };

    void takeText(char byte);
    void takeEscaped(char byte);
    void dropMiddle();
    QString decode(const QByteArray &bytes) const;

    QByteArray m_legacyEncoding;
    qsizetype m_headBytes;
    qsizetype m_tailBytes;
    QByteArray m_bytes;
    qint64 m_dropped = 0; ///< Bytes taken out of m_bytes after the head.
    qsizetype m_lineStart = 0;
    State m_state = State::Text;
    bool m_returned = false;
};

} // namespace gatehouse
