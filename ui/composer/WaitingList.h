#pragma once

#include <QTimer>
#include <QWidget>

namespace gatehouse {

/// The messages that wait for the agent's next step, each with a button to take it back.
class WaitingList : public QWidget {
    Q_OBJECT

public:
    WaitingList();

    void setMessages(const QStringList &messages);

signals:
    void withdrawn(int index);

private:
    void rebuild();
    QWidget *createRow(int index);

    QStringList m_messages;
    QTimer m_grace;
};

} // namespace gatehouse
