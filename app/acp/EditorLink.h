#pragma once

#include "models/Result.h"
#include "services/base/Json.h"
#include "services/text/LineSplitter.h"

#include <QSocketNotifier>
#include <QThreadPool>

#include <functional>
#include <map>

namespace gatehouse {

/// JSON-RPC 2.0 with the editor, one message a line. It takes the standard input and output for itself: whatever else
/// in this process or its children prints goes to standard error, and reads nothing.
class EditorLink : public QObject {
    Q_OBJECT

public:
    /// Takes a request's result. Call it once.
    using Respond = std::function<void(const Result<Json> &)>;
    /// False if there is no such method. For a notification, `respond` does nothing.
    using Dispatch = std::function<bool(const QString &method, const Json &params, const Respond &respond)>;

    explicit EditorLink(Dispatch dispatch);
    /// Waits until all has been written.
    ~EditorLink() override;
    Q_DISABLE_COPY_MOVE(EditorLink)

    void notify(const QString &method, const Json &params);
    /// `take` gets the result, which is null if the editor answers with an error.
    void request(const QString &method, const Json &params, std::function<void(const Json &)> take);

    /// The input has ended, or nobody reads the output.
    bool isClosed() const { return m_closed; }

signals:
    void closed();

private:
    void read();
    void receive(const QByteArray &line);
    void refuse(const Json &id, int code, const QString &message);
    void send(Json message);
    void close();

    Dispatch m_dispatch;
    int m_input;
    int m_output;
    QSocketNotifier m_readable;
    LineSplitter m_lines;
    std::map<Json, std::function<void(const Json &)>> m_awaited;
    qint64 m_requests = 0;
    bool m_closed = false;
    QThreadPool m_writer; ///< One thread, so that an editor that is slow to read can still cancel.
};

} // namespace gatehouse
