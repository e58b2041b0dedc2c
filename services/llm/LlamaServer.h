#pragma once

#include "models/Result.h"

#include <QStringList>
#include <QUrl>

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>

class QThread;

namespace gatehouse {

struct Config;

struct LlamaProgress {
    enum class Stage { Starting, Downloading, Loading, Testing };

    Stage stage = Stage::Starting;
    qint64 downloaded = 0; ///< In bytes.
    QString line;          ///< The last that the server printed.
};

using LlamaProgressSink = std::function<void(const LlamaProgress &)>;

/// The user's own `llama-server`, run on one model, on a free loopback port and with a key that nobody else has. It
/// ends with this object, or with the program, however that ends. All of it blocks, and is safe on any thread but the
/// GUI's.
class LlamaServer {
public:
    /// The server of `source`, once it is ready: the one that runs already, or else a new one. A failure is
    /// Error::NoModel, and quotes the server.
    static Result<std::shared_ptr<LlamaServer>> obtain(const QString &source, const Config &config,
                                                       const LlamaProgressSink &progress, const std::stop_token &stop);

    /// Keeps this one running between turns, in place of the one before. Null keeps none.
    static void keep(std::shared_ptr<LlamaServer> server);

    /// Error::NoModel, with the remedy, if it is not installed.
    static Result<QString> program();

    LlamaServer(const QString &program, QString source, quint16 port, const Config &config);
    ~LlamaServer();
    Q_DISABLE_COPY_MOVE(LlamaServer)

    QUrl url(const QString &path) const;
    const QString &key() const { return m_key; }

private:
    struct Status {
        QStringList lines;        ///< The end of its output.
        std::optional<Error> end; ///< Set once it no longer runs.
    };

    void run(const QStringList &arguments, const QStringList &environment);
    Status status() const;
    Result<> awaitReady(const LlamaProgressSink &progress, const std::stop_token &stop) const;

    QString m_source;
    quint16 m_port;
    QString m_key;
    mutable std::mutex m_mutex;
    Status m_status;
    std::stop_source m_stop;
    std::unique_ptr<QThread> m_thread;
};

} // namespace gatehouse
