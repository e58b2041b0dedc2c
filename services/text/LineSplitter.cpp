#include "services/text/LineSplitter.h"

#include <utility>

namespace gatehouse {

void LineSplitter::append(QByteArrayView bytes)
{
    while (!m_hasOverflowed && !bytes.isEmpty()) {
        const qsizetype end = bytes.indexOf('\n');
        const QByteArrayView part = end < 0 ? bytes : bytes.first(end);
        m_hasOverflowed = m_rest.size() + part.size() > m_longestLine;
        if (m_hasOverflowed) {
            m_rest.clear();
            return;
        }
        m_rest.append(part);
        if (end < 0)
            return;
        m_lines.append(takeRest());
        bytes = bytes.sliced(end + 1);
    }
}

std::optional<QByteArray> LineSplitter::takeLine()
{
    return hasLine() ? std::optional(m_lines.takeFirst()) : std::nullopt;
}

QByteArray LineSplitter::takeRest()
{
    return std::exchange(m_rest, {});
}

} // namespace gatehouse
