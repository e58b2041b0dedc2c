#include "services/sandbox/providers/FramedStream.h"

#include "services/sandbox/providers/PipedProcess.h"

namespace gatehouse {
namespace {

constexpr qsizetype LongestWord = 32;

/// How many of the last bytes could be the beginning of `mark`.
qsizetype overlapWith(const QByteArray &bytes, const QByteArray &mark)
{
    qsizetype size = std::min(bytes.size(), mark.size() - 1);
    while (size > 0 && !bytes.endsWith(QByteArrayView(mark).first(size)))
        --size;
    return size;
}

} // namespace

Result<> FramedStream::take(const QByteArray &piece)
{
    m_held += piece;
    while (!hasEnded()) {
        const qsizetype start = m_held.indexOf(m_mark);
        if (start < 0)
            return pass(m_held.size() - overlapWith(m_held, m_mark));
        if (const Result<> passed = pass(start); !passed)
            return passed;

        const QByteArray rest = m_held.mid(m_mark.size(), LongestWord);
        const qsizetype lineEnd = rest.indexOf('\n');
        if (lineEnd < 0 && rest.size() < LongestWord)
            return {};
        m_words.append(rest.left(std::max<qsizetype>(lineEnd, 0)).trimmed());
        m_held.remove(0, m_mark.size() + lineEnd + 1);
    }
    m_held.clear();
    return {};
}

Result<> FramedStream::pass(qsizetype size)
{
    const QByteArray piece = m_held.left(size);
    m_held = m_held.sliced(size);
    if (!hasBegun())
        return tailInto(m_noise)(piece);
    return piece.isEmpty() || !m_sink ? Result<>() : m_sink(piece);
}

} // namespace gatehouse
