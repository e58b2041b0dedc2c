#include "app/cli/McpFlags.h"
#include "app/commands/Subcommand.h"
#include "app/terminal/Desktop.h"
#include "app/terminal/Input.h"
#include "app/terminal/Interruptions.h"
#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/mcp/McpOverview.h"
#include "services/mcp/OAuthSignIn.h"
#include "services/mcp/OAuthTokens.h"
#include "services/text/Invisible.h"
#include "services/workspace/Programs.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

namespace gatehouse {
namespace {

/// The servers that are defined for the current folder, none of them started.
struct McpSurvey {
    Arguments arguments;
    McpOptions options;
    McpListing listing;

    QString operand(qsizetype index) const { return arguments.operands.value(index); }
};

using McpVerb = std::function<Result<Report>(McpSurvey &)>;

/// A server that the first operand names is the only one left in the listing, though it may come twice.
std::function<Result<Report>(const Arguments &)> withServers(McpVerb use)
{
    return [use = std::move(use)](const Arguments &arguments) -> Result<Report> {
        const Result<McpOptions> options = mcpOptionsFrom(arguments.flags);
        if (!options)
            return Report{.exit = Exit::usage(options.error().message)};
        const Result<Config> config = loadConfig();
        if (!config)
            return failure(config.error());
        registerKnownKeys(*config);
        McpSurvey survey{arguments, *options, listMcpServers(QDir::currentPath(), *options, *config)};
        QStringList names;
        for (const McpEntry &entry : std::as_const(survey.listing.entries))
            names.append(entry.name);
        for (const QString &problem : std::as_const(survey.listing.problems))
            printWarning(problem);
        if (const QString name = survey.operand(0); !name.isEmpty()) {
            survey.listing.entries.removeIf([&name](const McpEntry &entry) { return entry.name != name; });
            const QString problem = Tr::tr("No MCP server named %1 is defined here.").arg(name);
            if (survey.listing.entries.isEmpty())
                return Report{.exit = Exit::usage(withSuggestion(problem, name, names))};
        }
        return use(survey);
    };
}

QString nameOfSource(McpEntry::Source source)
{
    return QStringList{"user", "project", "flag", "editor"}.at(static_cast<int>(source));
}

Json serverToJson(const McpServerView &view)
{
    const McpEntry &entry = view.entry;
    return {{"name", entry.name},
            {"state", view.stateName()},
            {"source", nameOfSource(entry.source)},
            {"file", entry.file},
            {"transport", QStringList{"stdio", "http", "sse"}.at(static_cast<int>(entry.launch.transport))},
            {"target", entry.summary},
            {"problem", view.trouble().isEmpty() ? Json() : Json(view.trouble())}};
}

Result<Report> listServers(McpSurvey &survey)
{
    Report report{.data = Json::array()};
    QList<QStringList> rows{{Tr::tr("SERVER"), Tr::tr("STATE"), Tr::tr("FROM"), Tr::tr("COMMAND OR ADDRESS")}};
    for (const McpServerView &view : overviewOf(survey.listing)) {
        const McpEntry &entry = view.entry;
        report.data.push_back(serverToJson(view));
        rows.append(
            QStringList{oneLine(entry.name), view.stateTitle(), nameOfSource(entry.source), oneLine(entry.summary)});
        if (entry.standing == McpEntry::Standing::Broken)
            printWarning(entry.problem);
    }
    report.text = rows.size() > 1
                      ? alignColumns(rows)
                      : Tr::tr("No MCP servers were found. \"gatehouse mcp config\" says where they go.") + '\n';
    return report;
}

QList<McpServerView> startServers(McpListing &listing, const std::stop_token &stop)
{
    for (McpEntry &entry : listing.entries) {
        if (entry.standing == McpEntry::Standing::Enabled)
            entry.server = std::make_shared<McpServer>(entry.launch, entry.fingerprint);
    }
    for (const McpEntry &entry : std::as_const(listing.entries)) {
        if (entry.server)
            entry.server->awaitSettled({stop});
    }
    return overviewOf(listing);
}

Json offerToJson(const McpOffer &offer, ToolTrust trust)
{
    return {{"name", offer.tool.name},
            {"offered_as", offer.name.isEmpty() ? Json() : Json(offer.name)},
            {"description", offer.tool.description},
            {"input_schema", parseJson(offer.tool.ownSchema)},
            {"claims_read_only", offer.tool.claimsReadOnly},
            {"trust", QStringList{"reviewed", "trusted", "changed", "denied"}.at(static_cast<int>(trust))},
            {"problem", offer.name.isEmpty() ? Json(offer.tool.fault) : Json()}};
}

Result<Report> listMcpTools(McpSurvey &survey)
{
    const Result<QList<Rule>> rules = rulesOfFolder(QDir::currentPath());
    if (!rules)
        return failure(rules.error());
    const Interruptions interruptions;
    Report report{.data = Json::array()};
    QList<QStringList> rows{{Tr::tr("TOOL"), Tr::tr("CALLS"), Tr::tr("CLAIM"), Tr::tr("DESCRIPTION")}};
    for (const McpServerView &view : startServers(survey.listing, interruptions.token())) {
        Json server = serverToJson(view);
        server["tools"] = Json::array();
        for (const McpOffer &offer : view.offers) {
            const ToolTrust trust = trustInTool(offer, *rules);
            server["tools"].push_back(offerToJson(offer, trust));
            rows.append(QStringList{oneLine(offer.server + '/' + offer.tool.name),
                                    offer.name.isEmpty() ? Tr::tr("Left out") : titleOfTrust(trust),
                                    offer.tool.claimsReadOnly ? Tr::tr("Only reads") : QString(),
                                    oneLine(offer.name.isEmpty() ? offer.tool.fault : offer.tool.description, 60)});
        }
        report.data.push_back(server);
        if (!view.trouble().isEmpty())
            printWarning(Tr::tr("MCP server %1: %2").arg(view.entry.name, view.trouble()));
        if (!view.trouble().isEmpty() && !view.entry.awaitsTrust())
            report.exit = {.code = 1, .status = "error"};
    }
    report.text = rows.size() > 1 ? alignColumns(rows) : Tr::tr("No MCP tools are on offer.") + '\n';
    report.exit = interruptions.exit().value_or(report.exit);
    return report;
}

/// A deny rule outranks trust, and outlasts its withdrawal.
QString deniedByRule(const McpOffer &offer)
{
    return Tr::tr("A rule denies %1, so it is never called. Remove that on the Rules page.")
               .arg(oneLine(offer.server + '/' + offer.tool.name)) +
           '\n';
}

Result<Report> trustOneTool(McpSurvey &survey)
{
    const Result<QList<Rule>> rules = rulesOfFolder(QDir::currentPath());
    if (!rules)
        return failure(rules.error());
    const Interruptions interruptions;
    const McpServerView view = startServers(survey.listing, interruptions.token()).first();
    if (view.stateName() != "ready") {
        const QString why = view.trouble().isEmpty() ? view.stateTitle() : view.trouble();
        return failure(Error::Invalid, Tr::tr("MCP server %1: %2").arg(view.entry.name, why));
    }
    QStringList names;
    for (const McpOffer &offer : view.offers) {
        names.append(offer.tool.name);
        if (offer.tool.name != survey.operand(1))
            continue;
        const QString sentence = Tr::tr("In this folder, %1/%2 now runs unasked until its definition changes.");
        return setToolTrusted(offer, QDir::currentPath(), true).map([&] {
            if (trustInTool(offer, *rules) == ToolTrust::Denied)
                return Report{deniedByRule(offer), offerToJson(offer, ToolTrust::Denied)};
            return Report{sentence.arg(offer.server, oneLine(offer.tool.name)) + '\n',
                          offerToJson(offer, ToolTrust::Trusted)};
        });
    }
    const QString problem = Tr::tr("%1 has no tool named %2.").arg(survey.operand(0), survey.operand(1));
    return Report{.exit = Exit::usage(withSuggestion(problem, survey.operand(1), names))};
}

/// It starts nothing, so that trust can be taken from a server that is broken, or that one no longer wants to run.
Result<Report> untrustOneTool(const McpSurvey &survey)
{
    const McpOffer offer{.server = survey.operand(0), .tool = {.name = survey.operand(1)}};
    const QString tool = oneLine(offer.server + '/' + offer.tool.name);
    const Result<QList<Rule>> rules = rulesOfFolder(QDir::currentPath());
    if (!rules)
        return failure(rules.error());
    if (trustInTool(offer, *rules) == ToolTrust::Reviewed)
        return failure(Error::NotFound, Tr::tr("%1 is not trusted in this folder.").arg(tool));
    return setToolTrusted(offer, QDir::currentPath(), false).map([&] {
        if (trustInTool(offer, *rules) == ToolTrust::Denied)
            return Report{deniedByRule(offer), {{"name", offer.tool.name}, {"trust", "denied"}}};
        return Report{Tr::tr("Calls of %1 are reviewed again.").arg(tool) + '\n',
                      {{"name", offer.tool.name}, {"trust", "reviewed"}}};
    });
}

Result<Report> changeTrust(bool trusted, McpSurvey &survey)
{
    if (!survey.operand(1).isEmpty())
        return trusted ? trustOneTool(survey) : untrustOneTool(survey);
    const McpEntry &entry = survey.listing.entries.last();
    if (entry.source != McpEntry::Source::Project)
        return Report{.exit = Exit::usage(
                          Tr::tr("%1 is your own server, and needs no trust. Name one of its tools to trust that.")
                              .arg(entry.name))};
    if (entry.standing == McpEntry::Standing::Broken)
        return failure(Error::Invalid, entry.problem);
    const Trustable thing = entry.asTrustable(survey.listing.root);
    const QString text =
        trusted ? Tr::tr("%1 is trusted in this project, for as long as this stays the same:").arg(entry.name) + '\n' +
                      revealInvisible(maskSecrets(thing.content))
                : Tr::tr("%1 is not trusted, and will not start.").arg(entry.name);
    return setTrusted(thing, trusted).map([&] {
        return Report{text + '\n', {{"name", entry.name}, {"trusted", trusted}}};
    });
}

Result<Report> switchServer(bool enabled, McpSurvey &survey)
{
    const QString name = survey.operand(0);
    const QString sentence =
        enabled ? Tr::tr("%1 is no longer disabled in your settings.") : Tr::tr("%1 is disabled in every project.");
    return setMcpServerEnabled(name, enabled).map([&] {
        return Report{sentence.arg(name) + '\n', {{"name", name}, {"enabled", enabled}}};
    });
}

void showSignInPage(const QUrl &page)
{
    const QString address = page.toString(QUrl::FullyEncoded);
    printNote(Tr::tr("Sign in at this address, in a browser on this computer:") + '\n' + address);
    const QString opener = findProgram("xdg-open");
    if (opener.isEmpty() || !inputIsTerminal() || !checkDisplay())
        return;
    QProcess browser;
    browser.setProgram(opener);
    browser.setArguments({address});
    browser.setStandardOutputFile(QProcess::nullDevice());
    browser.startDetached();
}

Result<Report> logInToServer(McpSurvey &survey)
{
    const McpServerView view = overviewOf(survey.listing).first();
    const QString name = view.entry.name;
    if (!view.trouble().isEmpty() || view.entry.standing == McpEntry::Standing::Disabled) {
        const QString why = view.trouble().isEmpty() ? view.stateTitle() : view.trouble();
        return failure(Error::Denied, Tr::tr("MCP server %1: %2").arg(name, why));
    }
    const Interruptions interruptions;
    if (const Result<> done = signIn(view.entry.launch, showSignInPage, interruptions.token()); !done)
        return Report{.exit = interruptions.exit().value_or(Exit::failed(done.error()))};
    return Report{Tr::tr("Signed in to %1.").arg(name) + '\n', {{"name", name}, {"signed_in", true}}};
}

Result<Report> logOutOfServer(McpSurvey &survey)
{
    const McpEntry &entry = survey.listing.entries.first();
    return signOut(entry.launch).map([&entry] {
        return Report{Tr::tr("Signed out of %1.").arg(entry.name) + '\n', {{"name", entry.name}, {"signed_in", false}}};
    });
}

Result<Report> listMcpFiles(McpSurvey &survey)
{
    Json data = Json::array();
    QList<QStringList> rows;
    for (const McpFile &file : mcpFilesOf(survey.listing.root, survey.options)) {
        const bool exists = QFileInfo::exists(file.path);
        data.push_back({{"path", file.path}, {"source", nameOfSource(file.source)}, {"exists", exists}});
        rows.append(
            QStringList{nameOfSource(file.source), exists ? Tr::tr("found") : Tr::tr("missing"), oneLine(file.path)});
    }
    return Report{alignColumns(rows), data};
}

} // namespace

Subcommand mcpCommand()
{
    const QList<Flag> flags = mcpFlagsNamed({"--mcp-config", "--trust-project-mcp"});
    const auto with = [](auto verb, bool value) { return withServers(std::bind_front(verb, value)); };
    return {
        .name = "mcp",
        .help = Tr::tr("List, trust and sign in to MCP servers"),
        .verbs = {{"list,ls", "", Tr::tr("List the servers; starts none"), withServers(listServers), flags},
                  {"tools", "[SERVER]", Tr::tr("Start them and list their tools"), withServers(listMcpTools), flags},
                  {"trust", "SERVER [TOOL]", Tr::tr("Let a project's server start, or a tool run"),
                   with(changeTrust, true)},
                  {"untrust", "SERVER [TOOL]", Tr::tr("Withdraw that trust"), with(changeTrust, false)},
                  {"disable", "SERVER", Tr::tr("Switch it off in every project"), with(switchServer, false)},
                  {"enable", "SERVER", Tr::tr("Switch it on again"), with(switchServer, true)},
                  {"login", "SERVER", Tr::tr("Sign in with a browser"), withServers(logInToServer), flags},
                  {"logout", "SERVER", Tr::tr("Forget the sign-in"), withServers(logOutOfServer), flags},
                  {"config", "", Tr::tr("List the files that are read; the last wins"), withServers(listMcpFiles)}},
        .moreHelp = '\n' + describeFlagsOfRun(mcpFlags())};
}

} // namespace gatehouse
