#include "models/ThreadInfo.h"

#include <QUuid>

namespace gatehouse {

ThreadInfo ThreadInfo::create(const QString &folder)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    return {.id = QUuid::createUuid().toString(QUuid::WithoutBraces), .folder = folder, .created = now, .updated = now};
}

} // namespace gatehouse
