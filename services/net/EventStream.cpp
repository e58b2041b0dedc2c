#include "services/net/EventStream.h"

#include "models/Tr.h"

#include <algorithm>

namespace gatehouse {

Result<QByteArrayList> EventStream::feed(QByteArrayView bytes)
{
    QByteArrayList events;
    while (!bytes.isEmpty()) {
        if (std::exchange(m_afterCarriageReturn, false) && bytes.front() == '\n') {
            bytes = bytes.sliced(1);
            continue;
        }
        const qsizetype length =
            std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; }) - bytes.begin();
        if (m_data.size() + m_line.size() + length > LargestEvent)
            return failure(Error::TooLarge, Tr::tr("One event of the stream is too large."));
        m_line.append(bytes.first(length));
        if (length == bytes.size())
            break;
        m_afterCarriageReturn = bytes.at(length) == '\r';
        bytes = bytes.sliced(length + 1);
        endLine(events);
    }
    return events;
}

QByteArrayList EventStream::finish()
{
    QByteArrayList events;
    endLine(events);
    endLine(events);
    return events;
}

void EventStream::reconnect()
{
    m_line.clear();
    m_data.clear();
    m_id = m_lastId;
}

void EventStream::endLine(QByteArrayList &events)
{
    static constexpr QByteArrayView ByteOrderMark("\xEF\xBB\xBF");
    static constexpr QByteArrayView DataField("data:");
    QByteArrayView line(m_line);
    if (line.startsWith(ByteOrderMark))
        line = line.sliced(ByteOrderMark.size());
    if (line.startsWith(DataField)) {
        line = line.sliced(DataField.size());
        m_data.append(line.startsWith(' ') ? line.sliced(1) : line).append('\n');
    } else if (line.startsWith("id:")) {
        m_id = line.sliced(3).trimmed().toByteArray();
    } else if (line.startsWith("retry:")) {
        m_retry = std::chrono::milliseconds(line.sliced(6).trimmed().toInt());
    } else if (line.isEmpty()) {
        m_lastId = m_id;
        if (m_data.size() > 1)
            events.append(m_data.chopped(1));
        m_data.clear();
    }
    m_line.clear();
}

} // namespace gatehouse
