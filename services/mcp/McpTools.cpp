#include "services/mcp/McpTools.h"

#include "models/Tr.h"
#include "services/mcp/McpHub.h"
#include "services/mcp/McpTool.h"

namespace gatehouse {

McpTools::McpTools(const RunOptions &options, const Config &config, QString folder)
    : m_options(options.mcp),
      m_profile(options.traits()),
      m_isHeadless(options.headless),
      m_config(config),
      m_folder(std::move(folder))
{
    if (!m_options.hub)
        m_options.hub = std::make_shared<McpHub>();
}

McpTools::~McpTools()
{
    m_made.clear();
    m_listing.reset();
    m_options.hub->sweep();
}

QList<const Tool *> McpTools::current(const ProgressSink &progress, const std::stop_token &stop)
{
    if (!m_listing) {
        m_listing = std::make_unique<McpListing>(
            m_options.hub->servers(m_folder, m_options, m_config, m_profile.trustsProject));
        for (const McpEntry &entry : std::as_const(m_listing->entries)) {
            if (entry.server)
                entry.server->revive();
        }
    }
    awaitServers(progress, stop);

    m_notices = m_listing->problems;
    QList<const Tool *> tools;
    for (const McpServerView &view : overviewOf(*m_listing)) {
        noteTrouble(view);
        for (const McpOffer &offer : view.offers) {
            // The claim only keeps a tool in. It is reviewed like any other.
            if (offer.name.isEmpty() || (m_profile.readOnly && !offer.tool.claimsReadOnly))
                continue;
            std::unique_ptr<const Tool> &made = m_made[offer.name + offer.tool.fingerprint];
            if (!made)
                made = std::make_unique<McpTool>(offer, view.entry.server);
            tools.append(made.get());
        }
    }
    // OpenAI takes 128 in a request, ours among them.
    if (constexpr qsizetype ManyTools = 100; tools.size() > ManyTools) {
        m_notices.append(Tr::tr("The MCP servers offer %1 tools, and some models refuse that many. Choose among them "
                                "with \"allowedTools\", or disable a server.")
                             .arg(tools.size()));
    }
    return tools;
}

void McpTools::awaitServers(const ProgressSink &progress, const std::stop_token &stop) const
{
    QStringList starting;
    for (const McpEntry &entry : std::as_const(m_listing->entries)) {
        if (entry.server && !entry.server->isSettled())
            starting.append(entry.name);
    }
    if (!starting.isEmpty())
        progress(Waiting{Waiting::For::Servers, starting.join(", ")});
    for (const McpEntry &entry : std::as_const(m_listing->entries)) {
        if (entry.server && starting.contains(entry.name))
            entry.server->awaitSettled({stop});
    }
}

void McpTools::noteTrouble(const McpServerView &view)
{
    const McpEntry &entry = view.entry;
    const QString name = quotedFromServer(entry.name);
    if (entry.awaitsTrust() && m_isHeadless) {
        m_notices.append(Tr::tr("The project's MCP server %1 is not trusted as it is now, so it was not "
                                "started. Use \"gatehouse mcp trust %1\", or --trust-project-mcp.")
                             .arg(name));
    } else if (const QString trouble = view.trouble();
               !trouble.isEmpty() && entry.standing != McpEntry::Standing::Declined) {
        m_notices.append(Tr::tr("MCP server %1: %2").arg(name, trouble));
    }
    for (const McpOffer &offer : view.offers) {
        if (offer.name.isEmpty()) {
            m_notices.append(Tr::tr("The MCP tool %1/%2 is left out. %3")
                                 .arg(name, quotedFromServer(offer.tool.name), offer.tool.fault));
        }
    }
}

bool isMcpTool(const Tool *tool)
{
    return dynamic_cast<const McpTool *>(tool) != nullptr;
}

} // namespace gatehouse
