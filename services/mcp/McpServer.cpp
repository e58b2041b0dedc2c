#include "services/mcp/McpServer.h"

#include "models/Tr.h"
#include "services/base/Log.h"
#include "services/base/Masking.h"

namespace gatehouse {

McpServer::McpServer(McpLaunch launch, QString fingerprint)
    : m_launch(std::move(launch)), m_fingerprint(std::move(fingerprint))
{
    m_thread.start([this](const std::stop_token &stop) {
        while (m_state.await([](const State &state) { return state.wantsStart; }, stop) && !stop.stop_requested())
            live(stop);
    });
}

McpServer::Status McpServer::status() const
{
    return m_state.read([](const State &state) {
        if (state.isComing())
            return Status{.tools = state.tools};
        if (!state.end)
            return Status{Phase::Ready, {}, state.tools};
        const Phase phase = state.end->kind == Error::Auth ? Phase::NeedsSignIn : Phase::Failed;
        return Status{phase, state.end->message, state.tools};
    });
}

QString McpServer::log() const
{
    return redactSecrets(maskCutSecrets(m_log.read([](const OutputBuffer &log) { return log; }).text()));
}

void McpServer::restart()
{
    m_state.change([](State &state) { state.wantsStart = state.isAwaited = true; });
}

void McpServer::revive()
{
    const bool isRemote = m_launch.transport != McpTransportKind::Stdio;
    m_state.change([isRemote](State &state) {
        if (state.isComing() || !state.end || (!state.hasWorked && !isRemote))
            return;
        state.wantsStart = true;
        state.isAwaited = state.hasWorked || state.end->kind == Error::Auth;
    });
}

void McpServer::retire()
{
    m_state.change([](State &state) {
        state.isRetired = true;
        state.tools.clear();
        state.end = Error{Error::Denied, Tr::tr("The server has been turned off, or its definition has changed.")};
    });
    m_thread.askToEnd();
}

bool McpServer::isSettled() const
{
    return m_state.read(std::mem_fn(&State::isSettled));
}

void McpServer::awaitSettled(const Patience &patience) const
{
    m_state.await(std::mem_fn(&State::isSettled), patience.stop, patience.deadline);
}

Result<Json> McpServer::withSession(const McpToolInfo &tool, const std::stop_token &stop,
                                    const std::function<Result<Json>(McpSession &, const Patience &)> &use)
{
    for (bool mayRepeat = true;; mayRepeat = false) {
        const Result<std::shared_ptr<McpSession>> session = sessionFor(tool, stop);
        if (!session)
            return failure(session.error());
        m_state.change([](State &state) { state.readingsSinceCall = 0; }); // the call may well change the list
        Result<Json> result = use(**session, {stop, QDeadlineTimer(m_launch.callTimeout)});
        if (result || (result.error().kind != Error::Lost && result.error().kind != Error::Auth))
            return result;
        m_state.change([&](State &state) {
            if (state.session == *session && !state.end)
                state.end = result.error();
        });
        if (!mayRepeat || result.error().kind == Error::Auth)
            return result;
    }
}

Result<std::shared_ptr<McpSession>> McpServer::sessionFor(const McpToolInfo &tool, const std::stop_token &stop)
{
    m_state.change([](State &state) {
        state.wantsStart = state.wantsStart || (state.end && !state.isStarting);
        state.isAwaited = true;
        state.readingsSinceCall = 0; // so that the tool is compared with a fresh list
    });
    const Patience patience{stop};
    awaitSettled(patience); // the server's own thread keeps the time
    return m_state.read([&](const State &state) -> Result<std::shared_ptr<McpSession>> {
        if (state.isComing())
            return failure(stop.stop_requested() ? patience.exhausted() : Error{Error::Io, "It is restarting."});
        if (state.end)
            return failure(*state.end);
        if (std::ranges::find(state.tools, tool.fingerprint, &McpToolInfo::fingerprint) == state.tools.end())
            return failure(Error::Denied, "The server has changed or removed this tool, so it was not called.");
        return state.session;
    });
}

void McpServer::live(const std::stop_token &stop)
{
    m_state.change([](State &state) {
        state.wantsStart = false;
        state.isStarting = true;
        state.hasWorked = false;
        state.readingsSinceCall = 0;
        if (!state.isRetired)
            state.end.reset();
    });
    const auto hearChange = [this] { m_state.change([](State &state) { ++state.changesHeard; }); };
    const auto session = std::make_shared<McpSession>(
        m_launch, McpSession::Listener{hearChange, std::bind_front(&McpServer::addToLog, this),
                                       std::bind_front(&McpServer::noteEnd, this)});
    m_state.change([&session](State &state) { state.session = session; });

    const Result<Json> capabilities = session->open({stop, QDeadlineTimer(m_launch.startTimeout)});
    if (capabilities)
        followLists(*session, *capabilities, stop);
    else
        noteEnd(capabilities.error());
    const auto [end, isOurDoing] = m_state.change([](State &state) {
        state.isStarting = false;
        return std::pair(state.end, state.isRetired);
    });
    if (end && !isOurDoing && !stop.stop_requested()) {
        addToLog("[Gatehouse] " + end->message.toUtf8() + '\n');
        logWarning("MCP server " + m_launch.name + ": " + end->message);
    }
    session->close();
}

void McpServer::followLists(McpSession &session, const Json &capabilities, const std::stop_token &stop)
{
    constexpr std::chrono::seconds Rest{30};
    while (!stop.stop_requested() && !m_state.read(std::mem_fn(&State::isOver))) {
        const int heard = m_state.read([](const State &state) { return state.changesHeard; });
        const auto tools = readLists(session, capabilities, {stop, QDeadlineTimer(m_launch.startTimeout)});
        if (!tools && m_state.read([](const State &state) { return state.isStarting; })) {
            noteEnd(tools.error());
            return;
        }
        if (!tools)
            addToLog("[Gatehouse] " + tools.error().message.toUtf8() + '\n');
        m_state.change([&](State &state) {
            if (tools && !state.isRetired)
                state.tools = *tools;
            state.isStarting = false;
            state.hasWorked = true;
            state.changesRead = heard;
            ++state.readingsSinceCall;
        });
        m_state.await([](const State &state) { return state.isOver() || !state.isRestless(); }, stop,
                      QDeadlineTimer(Rest));
        m_state.await([](const State &state) { return state.isOver() || state.changesRead != state.changesHeard; },
                      stop);
    }
}

Result<QList<McpToolInfo>> McpServer::readLists(McpSession &session, const Json &capabilities,
                                                const Patience &patience) const
{
    // Asked even if it was not announced, which some servers forget.
    const Result<Json> tools = session.listAll("tools/list", "tools", patience);
    if (!tools && (capabilities.contains("tools") || tools.error().kind == Error::TooLarge))
        return failure(tools.error());
    // SDKs announce resources for servers that have none, and each tool costs tokens.
    const auto lists = [&](const char *method, const char *member) {
        const Result<Json> page = session.request({method}, patience);
        return page && !memberOf(*page, member).empty();
    };
    const bool hasResources =
        capabilities.contains("resources") &&
        (lists("resources/list", "resources") || lists("resources/templates/list", "resourceTemplates"));
    return describeTools(tools ? *tools : Json::array(), hasResources, m_fingerprint);
}

void McpServer::noteEnd(const Error &cause)
{
    m_state.change([&](State &state) {
        if (state.end)
            return;
        state.end = cause;
        if (cause.kind == Error::Timeout) {
            state.end->message = Tr::tr("The server was not ready within %n second(s). Raise mcp.start_timeout if it "
                                        "needs longer.",
                                        nullptr, static_cast<int>(m_launch.startTimeout.count()));
        }
    });
}

void McpServer::addToLog(const QByteArray &text)
{
    m_log.change([&text](OutputBuffer &log) { log.append(text); });
}

} // namespace gatehouse
