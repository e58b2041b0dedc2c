#include "services/llm/LlamaServer.h"

#include "models/Tr.h"
#include "services/base/Masking.h"
#include "services/llm/LlamaSource.h"
#include "services/llm/Providers.h"
#include "services/net/Http.h"
#include "services/text/Invisible.h"
#include "services/text/OutputBuffer.h"
#include "services/workspace/Programs.h"
#include "services/workspace/SupervisedProcess.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QHash>
#include <QHostAddress>
#include <QNetworkProxy>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QTcpServer>
#include <QThread>
#include <QUuid>

namespace gatehouse {

namespace {

constexpr std::chrono::milliseconds HealthInterval(150);
constexpr qsizetype ServerLinesQuoted = 4;
constexpr qsizetype LongestServerLine = 240;

struct RunningServers {
    std::mutex mutex;
    QHash<QString, std::weak_ptr<LlamaServer>> bySource;
    std::shared_ptr<LlamaServer> kept;
};

RunningServers &runningServers()
{
    static RunningServers servers;
    return servers;
}

Result<quint16> freeLoopbackPort()
{
    QTcpServer probe;
    probe.setProxy(QNetworkProxy::NoProxy);
    if (!probe.listen(QHostAddress::LocalHost))
        return failure(Error::NoModel, Tr::tr("There is no free port for llama-server: %1.").arg(probe.errorString()));
    return probe.serverPort();
}

/// Without the time that starts each line of the log.
QStringList serverLines(const QString &output)
{
    static const QRegularExpression time(R"(\A\d+(\.\d+){3} )");
    QStringList lines;
    for (QString line : maskSecrets(output).split(u'\n'))
        lines.append(revealInvisible(line.remove(time).simplified().left(LongestServerLine)));
    lines.removeAll(QString());
    return lines;
}

/// The first errors name the cause, and later ones only its consequences.
QString lastWordsOfServer(QStringList lines)
{
    const auto firstError = std::ranges::find_if(lines, [](const QString &line) { return line.startsWith("E "); });
    const qsizetype from = firstError != lines.end() ? firstError - lines.begin()
                                                     : std::max<qsizetype>(lines.size() - ServerLinesQuoted, 0);
    return lines.mid(from, ServerLinesQuoted).join(u'\n');
}

} // namespace

Result<QString> LlamaServer::program()
{
    QString path = findProgram("llama-server");
    if (path.isEmpty()) {
        return failure(
            Error::NoModel,
            Tr::tr("llama-server is not on your PATH. It comes with llama.cpp: install that, and try again."));
    }
    return path;
}

Result<std::shared_ptr<LlamaServer>> LlamaServer::obtain(const QString &source, const Config &config,
                                                         const LlamaProgressSink &progress, const std::stop_token &stop)
{
    const Result<QString> path = program();
    if (!path)
        return failure(path.error());

    std::unique_lock lock(runningServers().mutex);
    std::shared_ptr<LlamaServer> server = runningServers().bySource.value(source).lock();
    if (server && !server->status().end) {
        lock.unlock();
        // It may have died a moment ago, and is then replaced.
        if (const Result<> ready = server->awaitReady(progress, stop); ready || !server->status().end)
            return ready.map([&server] { return server; });
        lock.lock();
        server = runningServers().bySource.value(source).lock();
    }
    if (!server || server->status().end) {
        const Result<quint16> port = freeLoopbackPort();
        if (!port)
            return failure(port.error());
        server = std::make_shared<LlamaServer>(*path, source, *port, config);
        runningServers().bySource.insert(source, server);
    }
    lock.unlock();
    return server->awaitReady(progress, stop).map([&server] { return server; });
}

void LlamaServer::keep(std::shared_ptr<LlamaServer> server)
{
    static std::once_flag registered;
    std::call_once(registered, [] { qAddPostRoutine([] { keep(nullptr); }); });
    // The one before ends with the parameter, outside the lock.
    const std::scoped_lock lock(runningServers().mutex);
    runningServers().kept.swap(server);
}

LlamaServer::LlamaServer(const QString &program, QString source, quint16 port, const Config &config)
    : m_source(std::move(source)), m_port(port), m_key(QUuid::createUuid().toString(QUuid::Id128))
{
    registerSecret(m_key);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &variable : keyVariables(config)) {
        if (variable != "HF_TOKEN" || isModelFile(m_source)) // a download may need it
            environment.remove(variable);
    }
    // Any user could read a key among the arguments.
    environment.insert("LLAMA_API_KEY", m_key);
    const QStringList arguments{program,
                                isModelFile(m_source) ? "--model" : "-hf",
                                m_source,
                                "--host",
                                "127.0.0.1",
                                "--port",
                                QString::number(port),
                                "--jinja"};
    // A supervised program ends with the thread that started it, so this needs one of its own.
    m_thread.reset(QThread::create(&LlamaServer::run, this, arguments, environment.toStringList()));
    m_thread->start();
}

LlamaServer::~LlamaServer()
{
    m_stop.request_stop();
    m_thread->wait();
}

QUrl LlamaServer::url(const QString &path) const
{
    return {"http://127.0.0.1:" + QString::number(m_port) + path};
}

void LlamaServer::run(const QStringList &arguments, const QStringList &environment)
{
    OutputBuffer output;
    SupervisedProcess process([this, &output](const QByteArray &chunk) {
        output.append(chunk);
        const std::scoped_lock lock(m_mutex);
        m_status.lines = serverLines(output.tail());
    });
    const Result<int> code = process.start(arguments, environment, QDir::homePath()).and_then([&] {
        if (process.waitForEnd(m_stop.get_token(), QDeadlineTimer::Forever) == Wait::End::Stopped)
            process.terminate();
        return process.exitCode();
    });
    const QString cause = code ? Tr::tr("llama-server ended with exit code %1 before it was ready.").arg(*code)
                               : Tr::tr("llama-server did not start. %1").arg(code.error().message);
    const QString words = lastWordsOfServer(serverLines(output.text()));
    const std::scoped_lock lock(m_mutex);
    m_status.end = Error{Error::NoModel, words.isEmpty() ? cause : Tr::tr("%1 It said: %2").arg(cause, u'\n' + words)};
}

LlamaServer::Status LlamaServer::status() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

/// There is no time limit, since a download may take hours.
Result<> LlamaServer::awaitReady(const LlamaProgressSink &progress, const std::stop_token &stop) const
{
    HttpClient http;
    for (Wait wait(stop); !stop.stop_requested(); wait.pause(QDeadlineTimer(HealthInterval))) {
        const auto health = http.send({.url = url("/health"), .longestSilence = std::chrono::seconds(2)}, stop);
        const Status now = status();
        if (now.end)
            return failure(*now.end);
        if (health && health->succeeded())
            return {};
        if (!progress)
            continue;
        LlamaProgress report{.downloaded = isModelFile(m_source) ? 0 : bytesDownloaded(m_source),
                             .line = now.lines.value(now.lines.size() - 1)};
        if (report.downloaded > 0)
            report.stage = LlamaProgress::Stage::Downloading;
        else if (health)
            report.stage = LlamaProgress::Stage::Loading;
        progress(report);
    }
    return failure(Error::stopped());
}

} // namespace gatehouse
