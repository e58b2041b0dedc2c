#include "services/text/OutputBuffer.h"

#include "services/base/Masking.h"
#include "services/text/TextCodec.h"

#include <QList>

#include <algorithm>

namespace gatehouse {
namespace {

constexpr char EscapeByte = '\x1b';
constexpr qsizetype LiveTailBytes = 4000;
constexpr qsizetype MuchHeadBytes = qsizetype{3} << 20U;
/// All of it is moved for each chunk of a flood.
constexpr qsizetype MuchTailBytes = qsizetype{1} << 20U;
/// How far a cut may move to fall between lines.
constexpr qsizetype CutSlack = 500;
constexpr qsizetype MostContinuationBytes = 3;

bool isContinuation(char byte)
{
    return (static_cast<uchar>(byte) & 0xC0U) == 0x80;
}

QByteArray withoutBrokenStart(const QByteArray &bytes)
{
    const qsizetype newline = bytes.left(CutSlack).indexOf('\n');
    qsizetype start = newline + 1;
    while (newline < 0 && start < std::min(MostContinuationBytes, bytes.size()) && isContinuation(bytes[start]))
        ++start;
    return bytes.sliced(start);
}

/// Half a character at the end would make the whole line look like a legacy encoding.
QByteArray withoutBrokenCharacter(const QByteArray &bytes)
{
    const QByteArrayView line = QByteArrayView(bytes).sliced(bytes.lastIndexOf('\n') + 1);
    for (qsizetype cut = 0; cut <= std::min(MostContinuationBytes, line.size()); ++cut) {
        if (isUtf8(line.chopped(cut)))
            return bytes.chopped(cut);
    }
    return bytes;
}

QByteArray withoutBrokenEnd(const QByteArray &bytes)
{
    const qsizetype lineStart = bytes.lastIndexOf('\n') + 1;
    return bytes.size() - lineStart < CutSlack ? bytes.first(lineStart) : withoutBrokenCharacter(bytes) + '\n';
}

} // namespace

OutputBuffer::OutputBuffer(QByteArray legacyEncoding, Keep keep)
    : m_legacyEncoding(std::move(legacyEncoding)),
      m_headBytes(keep == Keep::Much ? MuchHeadBytes : HeadBytes),
      m_tailBytes(keep == Keep::Much ? MuchTailBytes : TailBytes)
{
}

void OutputBuffer::append(QByteArrayView chunk)
{
    for (const char byte : chunk) {
        // No escape spans lines, so a stray one cannot swallow the rest of the output.
        if (byte == '\n')
            m_state = State::Text;
        if (byte == EscapeByte)
            m_state = State::Escape;
        else if (m_state == State::Text)
            takeText(byte);
        else
            takeEscaped(byte);
    }
    dropMiddle();
}

void OutputBuffer::takeText(char byte)
{
    if (byte == '\n') {
        m_bytes += byte;
        m_lineStart = m_bytes.size();
        m_returned = false;
    } else if (byte == '\r') {
        m_returned = true;
    } else if (byte == '\b') {
        if (m_bytes.size() > m_lineStart && static_cast<uchar>(m_bytes.back()) < 0x80)
            m_bytes.chop(1);
    } else if (byte == '\t' || (static_cast<uchar>(byte) >= ' ' && byte != '\x7f')) {
        if (std::exchange(m_returned, false))
            m_bytes.truncate(m_lineStart);
        m_bytes += byte;
    }
}

void OutputBuffer::takeEscaped(char byte)
{
    if (m_state == State::Sequence) {
        if (byte >= '@' && byte <= '~')
            m_state = State::Text;
    } else if (m_state == State::String) {
        if (byte == '\a')
            m_state = State::Text;
    } else if (byte == '[') {
        m_state = State::Sequence;
    } else if (byte == ']' || byte == 'P' || byte == 'X' || byte == '^' || byte == '_') {
        m_state = State::String;
    } else if (byte < ' ' || byte > '/') {
        m_state = State::Text;
    }
}

void OutputBuffer::dropMiddle()
{
    const qsizetype excess = m_bytes.size() - m_headBytes - m_tailBytes;
    if (excess <= 0)
        return;
    m_bytes.remove(m_headBytes, excess);
    m_dropped += excess;
    m_lineStart = std::max(m_headBytes, m_lineStart - excess);
}

QString OutputBuffer::text() const
{
    if (m_dropped == 0)
        return decode(m_bytes);

    const QByteArray head = withoutBrokenEnd(m_bytes.left(m_headBytes));
    const QByteArray end = withoutBrokenCharacter(withoutBrokenStart(m_bytes.mid(m_headBytes)));
    const qint64 leftOut = m_dropped + m_bytes.size() - head.size() - end.size();
    const QString gap = QString("\n[... about %1 bytes left out ...]\n").arg(leftOut);
    // A cut within a line can fall within a key.
    const QString whole = decode(head + end);
    const auto lastOfHead = static_cast<int>(head.count('\n') - 1);
    return maskCutSecrets(whole.section(u'\n', 0, lastOfHead)) + gap +
           maskCutSecrets(whole.section(u'\n', lastOfHead + 1));
}

QString OutputBuffer::tail() const
{
    const bool isCut = m_bytes.size() > LiveTailBytes;
    return maskCutSecrets(
        decode(withoutBrokenCharacter(isCut ? withoutBrokenStart(m_bytes.last(LiveTailBytes)) : m_bytes)));
}

/// Line by line, because one command may print UTF-8 messages around the lines of a legacy file.
QString OutputBuffer::decode(const QByteArray &bytes) const
{
    const QList<QByteArray> lines = bytes.split('\n');
    QByteArray encoding = m_legacyEncoding;
    if (encoding.isEmpty() || encoding.startsWith("UTF-")) {
        QByteArray legacyLines;
        for (const QByteArray &line : lines) {
            if (!isUtf8(line))
                legacyLines += '\n' + line; // the line feed first, so that nothing passes for a byte order mark
        }
        encoding = guessEncoding(legacyLines);
    }

    QString text;
    for (const QByteArray &line : lines)
        text += (isUtf8(line) ? QString::fromUtf8(line) : decodeText(line, encoding)) + u'\n';
    text.chop(1);
    // Terminals also obey the controls from U+0080 to U+009F.
    return text.removeIf([](QChar unit) { return unit.unicode() >= 0x80 && unit.unicode() <= 0x9F; });
}

} // namespace gatehouse
