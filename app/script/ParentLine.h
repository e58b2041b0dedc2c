#pragma once

#include <QObject>

namespace gatehouse {

/// The standard streams, over which this program and Gatehouse exchange one JSON object a line.
class ParentLine : public QObject {
    Q_OBJECT

public:
    // The engine calls these through an object, so they cannot be static.
    Q_INVOKABLE void send(const QString &json);
    /// Ends the program if Gatehouse has gone.
    Q_INVOKABLE QString receive();

private:
    QByteArray m_unread;
};

} // namespace gatehouse
