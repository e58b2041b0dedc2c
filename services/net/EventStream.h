#pragma once

#include "models/Result.h"

#include <QByteArrayList>

#include <chrono>
#include <optional>

namespace gatehouse {

/// Splits server-sent events, however their bytes arrive. An event's name is dropped, since every protocol that we
/// speak repeats it in the data.
class EventStream {
public:
    static constexpr qsizetype LargestEvent = qsizetype{16} << 20;

    /// The data of each event that these bytes complete. Error::TooLarge if one outgrows LargestEvent.
    Result<QByteArrayList> feed(QByteArrayView bytes);
    /// The last event, if the server left out the blank line after it.
    QByteArrayList finish();

    // For coming back to a stream that has ended: where it got to, and how long its server wants us to wait.
    const QByteArray &lastId() const { return m_lastId; }
    std::optional<std::chrono::milliseconds> retry() const { return m_retry; }
    /// Drops what there is of an unfinished event.
    void reconnect();

private:
    void endLine(QByteArrayList &events);

    QByteArray m_line;
    QByteArray m_data;
    QByteArray m_id;
    QByteArray m_lastId;
    std::optional<std::chrono::milliseconds> m_retry;
    bool m_afterCarriageReturn = false;
};

} // namespace gatehouse
