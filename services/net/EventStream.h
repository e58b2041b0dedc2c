#pragma once

#include "models/Result.h"

#include <QByteArrayList>

namespace gatehouse {

/// Splits server-sent events, however their bytes arrive. Only an event's data is kept, since both model protocols
/// repeat its name there.
class EventStream {
public:
    static constexpr qsizetype LargestEvent = qsizetype{16} << 20;

    /// The data of each event that these bytes complete. Error::TooLarge if one outgrows LargestEvent.
    Result<QByteArrayList> feed(QByteArrayView bytes);
    /// The last event, if the server left out the blank line after it.
    QByteArrayList finish();

private:
    void endLine(QByteArrayList &events);

    QByteArray m_line;
    QByteArray m_data;
    bool m_afterCarriageReturn = false;
};

} // namespace gatehouse
