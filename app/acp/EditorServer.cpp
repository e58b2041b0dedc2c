#include "app/acp/EditorServer.h"

#include "app/acp/EditorMcp.h"
#include "app/acp/EditorSession.h"
#include "app/acp/ModelOption.h"
#include "app/terminal/Interruptions.h"
#include "models/Tr.h"
#include "services/base/Wait.h"
#include "services/mcp/McpHub.h"
#include "services/store/ThreadStore.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

constexpr int AcpVersion = 1;
constexpr int MostListedSessions = 200;

Result<QString> folderOfSession(const Json &params)
{
    const QFileInfo folder(textOf(params, "cwd"));
    if (!folder.isAbsolute() || !folder.isDir())
        return failure(Error::Invalid,
                       Tr::tr("cwd must be the absolute path of a folder, and \"%1\" is not.").arg(folder.filePath()));
    return folder.canonicalFilePath();
}

/// An editor shows this computer's files, and would be asked what the ci profile never asks.
bool suitsEditor(const ThreadInfo &thread)
{
    return !thread.sandbox.isSet() && !traitsOf(thread.profile).needsSandbox && thread.profile != Profile::Ci;
}

class EditorServer {
public:
    EditorServer(RunOptions options, ThreadStore store)
        : m_options(std::move(options)),
          m_store(std::move(store)),
          m_link(std::bind_front(&EditorServer::dispatch, this))
    {
    }

    void serve(const std::stop_token &stop)
    {
        Wait wait(stop);
        wait.wakeOn(&m_link, &EditorLink::closed);
        wait.until([this] { return m_link.isClosed(); });
    }

private:
    bool dispatch(const QString &method, const Json &params, const EditorLink::Respond &respond)
    {
        if (method == "initialize")
            respond(capabilities());
        else if (method == "session/new")
            respond(create(params));
        else if (method == "session/load")
            respond(load(params));
        else if (method == "session/list")
            respond(list(params));
        else if (method == "session/prompt")
            prompt(params, respond);
        else if (method == "session/cancel")
            respond(cancel(params));
        else if (method == "session/set_config_option")
            respond(configure(params));
        else if (method == "session/close")
            respond(close(params));
        else
            return false;
        return true;
    }

    static Json capabilities()
    {
        return {{"protocolVersion", AcpVersion},
                {"agentInfo", {{"name", "gatehouse"}, {"title", "Gatehouse"}, {"version", GATEHOUSE_VERSION}}},
                {"authMethods", Json::array()},
                {"agentCapabilities",
                 {{"loadSession", true},
                  {"promptCapabilities", {{"image", true}, {"embeddedContext", true}}},
                  {"mcpCapabilities", {{"http", true}, {"sse", true}}},
                  {"sessionCapabilities", {{"list", Json::object()}, {"close", Json::object()}}}}}};
    }

    Result<Json> create(const Json &params)
    {
        return folderOfSession(params).and_then([&](const QString &folder) {
            const ThreadInfo thread = ThreadInfo::create(folder);
            return open(thread, params).map([&thread](const EditorSession *session) {
                return Json{{"sessionId", thread.id}, {"configOptions", session->configOptions()}};
            });
        });
    }

    Result<Json> load(const Json &params)
    {
        const Result<ThreadInfo> thread = loadableThread(params);
        if (!thread)
            return failure(thread.error());
        return m_store.eventsAfter(thread->id).and_then([&](const QList<Event> &events) {
            return open(*thread, params).map([&events](EditorSession *session) {
                session->replay(events);
                return Json{{"configOptions", session->configOptions()}};
            });
        });
    }

    Result<ThreadInfo> loadableThread(const Json &params) const
    {
        const Result<QString> folder = folderOfSession(params);
        if (!folder)
            return failure(folder.error());
        const QString id = textOf(params, "sessionId");
        Result<ThreadInfo> thread = m_store.find(id);
        if (!thread)
            return thread;
        if (thread->id != id)
            return failure(noSuchSession(params));
        if (thread->folder != *folder)
            return failure(Error::Invalid, Tr::tr("That thread works in %1, not in %2.").arg(thread->folder, *folder));
        if (!suitsEditor(*thread))
            return failure(Error::Invalid,
                           Tr::tr("An editor cannot go on with a thread that has a sandbox or the ci profile."));
        if (m_options.profile.value_or(thread->profile) != thread->profile)
            return failure(Error::Invalid,
                           Tr::tr("That thread keeps its profile, %1. Leave out --profile to resume it.")
                               .arg(traitsOf(thread->profile).name));
        if (!m_options.agent.isEmpty() && m_options.agent != thread->agent)
            return failure(Error::Invalid, Tr::tr("That thread keeps its own agent. Leave out -a to resume it."));
        if (const Result<EditorSession *> open = sessionOf(params); open && (*open)->isBusy())
            return failure(Error::Conflict, Tr::tr("This session is still working. Cancel its prompt first."));
        return thread;
    }

    Result<EditorSession *> open(const ThreadInfo &thread, const Json &params)
    {
        return withEditorsServers(m_options, memberOf(params, "mcpServers")).map([&](RunOptions options) {
            if (!options.mcp.editorServers.isEmpty())
                options.mcp.hub = hubFor(options.mcp.editorServers);
            std::unique_ptr<EditorSession> &session = m_sessions[thread.id];
            session.reset();
            session = std::make_unique<EditorSession>(thread, options, m_store, m_link);
            return session.get();
        });
    }

    /// Sessions that bring the same servers share them, and the last to close ends them.
    std::shared_ptr<McpHub> hubFor(const QByteArray &editorServers)
    {
        std::erase_if(m_hubs, [](const auto &entry) { return entry.second.expired(); });
        std::weak_ptr<McpHub> &known = m_hubs[editorServers];
        std::shared_ptr<McpHub> hub = known.expired() ? std::make_shared<McpHub>() : known.lock();
        known = hub;
        return hub;
    }

    Result<Json> list(const Json &params) const
    {
        const Result<QString> folder = textOf(params, "cwd").isEmpty() ? QString() : folderOfSession(params);
        return folder
            .and_then([this](const QString &in) { return m_store.list({.folder = in, .limit = MostListedSessions}); })
            .map([](const QList<ThreadInfo> &threads) {
                Json sessions = Json::array();
                for (const ThreadInfo &thread : threads) {
                    if (suitsEditor(thread)) {
                        sessions.push_back({{"sessionId", thread.id},
                                            {"cwd", thread.folder},
                                            {"title", thread.title},
                                            {"updatedAt", thread.updated.toUTC().toString(Qt::ISODate)}});
                    }
                }
                return Json{{"sessions", sessions}};
            });
    }

    void prompt(const Json &params, const EditorLink::Respond &respond) const
    {
        if (const Result<EditorSession *> session = sessionOf(params))
            (*session)->prompt(memberOf(params, "prompt"), respond);
        else
            respond(failure(session.error()));
    }

    Result<Json> cancel(const Json &params) const
    {
        return sessionOf(params).map([](EditorSession *session) {
            session->cancel();
            return Json::object();
        });
    }

    Result<Json> configure(const Json &params) const
    {
        if (textOf(params, "configId") != ModelOptionId)
            return failure(Error::Invalid, Tr::tr("The only option is \"%1\".").arg(ModelOptionId));
        return sessionOf(params).and_then([&params](EditorSession *session) {
            return session->chooseModel(textOf(params, "value")).map([session] {
                return Json{{"configOptions", session->configOptions()}};
            });
        });
    }

    Result<Json> close(const Json &params)
    {
        if (m_sessions.erase(textOf(params, "sessionId")) == 0)
            return failure(noSuchSession(params));
        return Json::object();
    }

    Result<EditorSession *> sessionOf(const Json &params) const
    {
        const auto found = m_sessions.find(textOf(params, "sessionId"));
        if (found == m_sessions.end())
            return failure(noSuchSession(params));
        return found->second.get();
    }

    static Error noSuchSession(const Json &params)
    {
        return {Error::NotFound, Tr::tr("There is no session \"%1\".").arg(textOf(params, "sessionId"))};
    }

    RunOptions m_options;
    ThreadStore m_store;
    EditorLink m_link;
    std::map<QByteArray, std::weak_ptr<McpHub>> m_hubs;
    std::map<QString, std::unique_ptr<EditorSession>> m_sessions;
};

} // namespace

Exit serveEditor(const RunOptions &options, const Interruptions &interruptions)
{
    Result<ThreadStore> store = ThreadStore::open();
    if (!store)
        return Exit::failed(store.error());
    EditorServer(options, std::move(*store)).serve(interruptions.token());
    return interruptions.exit().value_or(Exit());
}

} // namespace gatehouse
