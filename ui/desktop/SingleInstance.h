#pragma once

#include "services/workspace/Posix.h"

#include <QLocalServer>

namespace gatehouse {

/// What a launch asks of the window.
struct LaunchRequest {
    QString folder; ///< Empty for none.
    bool newThread = false;
};

/// The meeting point of the launches of one user and one data folder. It carries a folder and nothing else, so that no
/// other program can have a message sent or a mode set through it.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    /// Becomes the running instance, if there is none.
    SingleInstance();

    /// Blocking: call it before there is a window. True if another instance, on the same display, has taken the
    /// request.
    [[nodiscard]] bool handOver(const LaunchRequest &request) const;

signals:
    void requested(const gatehouse::LaunchRequest &request);

private:
    void read(QLocalSocket &launch);

    QString m_address;
    Descriptor m_lock;
    bool m_isSecond = false;
    QLocalServer m_server;
};

} // namespace gatehouse
