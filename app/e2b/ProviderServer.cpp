#include "app/e2b/ProviderServer.h"

#include "services/sandbox/providers/ProgramCall.h"
#include "services/sandbox/providers/SandboxJson.h"

#include <QFile>

#include <algorithm>
#include <csignal>
#include <poll.h>
#include <thread>
#include <unistd.h>

namespace gatehouse {

namespace {

constexpr qsizetype LargestOutputPiece = 1 << 20;

Json statusToJson(const SandboxStatus &status)
{
    static const QStringList states{"starting", "ready", "stopped", "failed", "gone"};
    return {{"id", status.id},
            {"state", states.at(static_cast<int>(status.state))},
            {"folder", status.folder},
            {"detail", status.detail},
            {"network", status.network ? networkToJson(*status.network) : Json()},
            {"expires", status.expires.toString(Qt::ISODate)}};
}

Json infoToJson(const ProviderInfo &info)
{
    QStringList capabilities;
    Json reasons = Json::object();
    for (const auto &[capability, name] : capabilityNames().asKeyValueRange()) {
        if (info.can(capability))
            capabilities << name;
        else
            reasons[name.toStdString()] = info.missing.value(capability);
    }
    return {{"protocol", ProviderProtocol}, {"summary", info.summary}, {"problem", info.problem},
            {"capabilities", capabilities}, {"reasons", reasons},      {"defaults", specToJson(info.defaults)}};
}

Result<Json> asAnswer(const Result<> &done)
{
    return done.map([] { return Json(Json::object()); });
}

class ProviderServer {
public:
    explicit ProviderServer(const ProviderFactory &make) : m_make(make) {}

    int serve()
    {
        if (!m_input.open(STDIN_FILENO, QIODevice::ReadOnly) ||
            !m_output.open(STDOUT_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered))
            return 1;
        // The end of the input means "stop", also while we wait on the service.
        const std::jthread watcher([this](const std::stop_token &over) {
            for (pollfd input{STDIN_FILENO, POLLRDHUP, 0}; !over.stop_requested();) {
                if (poll(&input, 1, 100) > 0) {
                    m_stop.request_stop();
                    return;
                }
            }
        });
        for (Json request = receive(); request.is_object(); request = receive()) {
            if (request.contains("id"))
                respond(request);
        }
        return 0;
    }

private:
    Json receive() { return parseJson(m_input.readLine()); }

    Result<> send(Json message)
    {
        message["jsonrpc"] = "2.0";
        if (m_output.write(dumpJson(message) + '\n') < 0)
            return failure(Error::stopped());
        return {};
    }

    void respond(const Json &request)
    {
        const std::optional<Result<Json>> answer = perform(textOf(request, "method"), memberOf(request, "params"));
        Json response{{"id", memberOf(request, "id")}};
        if (!answer)
            response["error"] = {{"code", -32601}, {"message", "Unknown method"}};
        else if (*answer)
            response["result"] = **answer;
        else
            response["error"] = {{"code", 1},
                                 {"message", answer->error().message},
                                 {"data", {{"kind", providerErrorKinds().key(answer->error().kind)}}}};
        (void)send(response); // nobody is left to tell
    }

    ByteSink sinkFor(const char *stream)
    {
        return [this, stream](const QByteArray &bytes) {
            Result<> sent;
            for (qsizetype at = 0; sent && at < bytes.size(); at += LargestOutputPiece)
                sent = send(
                    {{"method", "output"},
                     {"params",
                      {{"stream", stream}, {"data", bytes.mid(at, LargestOutputPiece).toBase64().toStdString()}}}});
            return sent;
        };
    }

    Result<QByteArray> nextInput()
    {
        const Json message = receive();
        if (textOf(message, "method") != "input")
            return failure(Error::stopped());
        return QByteArray::fromBase64(textOf(memberOf(message, "params"), "data").toLatin1());
    }

    Result<Json> run(const Json &parameters)
    {
        SandboxCommand command{.script = textOf(parameters, "script"),
                               .folder = textOf(parameters, "folder"),
                               .output = sinkFor("stdout"),
                               .errors = sinkFor("stderr"),
                               .isFileOperation = flagOf(parameters, "file_operation")};
        const Json &variables = memberOf(parameters, "env");
        for (const auto &variable : variables.items())
            command.environment.insert(QString::fromStdString(variable.key()), textOf(variables, variable.key()));
        return m_provider->run(textOf(parameters, "id"), command, m_stop.get_token()).map([](int code) {
            return Json{{"exit_code", code}};
        });
    }

    Result<Json> list()
    {
        return m_provider->list(m_stop.get_token()).map([](const QList<SandboxStatus> &all) {
            Json statuses = Json::array();
            std::ranges::transform(all, std::back_inserter(statuses), statusToJson);
            return statuses;
        });
    }

    /// Unset for a method that is not known.
    std::optional<Result<Json>> perform(const QString &method, const Json &given)
    {
        const std::stop_token stop = m_stop.get_token();
        if (method == "initialize") {
            m_provider = m_make(
                {.workingFolder = textOf(given, "working_dir"), .parameters = dumpJson(memberOf(given, "params"))});
            return Result<Json>(infoToJson(m_provider->describe(stop)));
        }
        const QString id = textOf(given, "id");
        const QString name = textOf(given, "name");
        const QString path = textOf(given, "path");
        const QMap<QString, std::function<Result<Json>()>> methods{
            {"create", [&] { return m_provider->create(specFromJson(given), stop).map(statusToJson); }},
            {"status", [&] { return m_provider->status(id, stop).map(statusToJson); }},
            {"list", [&] { return list(); }},
            {"remove", [&] { return asAnswer(m_provider->remove(id, stop)); }},
            {"run", [&] { return run(given); }},
            {"upload", [&] { return asAnswer(m_provider->upload(id, path, [this] { return nextInput(); }, stop)); }},
            {"download", [&] { return asAnswer(m_provider->download(id, path, sinkFor("stdout"), stop)); }},
            {"resume", [&] { return asAnswer(m_provider->resume(id, stop)); }},
            {"extend", [&] { return asAnswer(m_provider->extend(id, integerOf(given, "ttl"), stop)); }},
            {"set_network", [&] { return asAnswer(m_provider->setNetwork(id, specFromJson(given).network, stop)); }},
            {"snapshot", [&] { return asAnswer(m_provider->snapshot(id, name, stop)); }},
            {"snapshots",
             [&] { return m_provider->snapshots(stop).map([](const QStringList &names) { return Json(names); }); }},
            {"remove_snapshot", [&] { return asAnswer(m_provider->removeSnapshot(name, stop)); }},
        };
        if (m_provider == nullptr || !methods.contains(method))
            return std::nullopt;
        return methods.value(method)();
    }

    const ProviderFactory &m_make;
    std::shared_ptr<SandboxProvider> m_provider;
    QFile m_input;
    QFile m_output;
    std::stop_source m_stop;
};

} // namespace

int serveProvider(const ProviderFactory &make)
{
    // If Gatehouse has gone, the command in the sandbox is still to be ended.
    (void)std::signal(SIGPIPE, SIG_IGN);
    return ProviderServer(make).serve();
}

} // namespace gatehouse
