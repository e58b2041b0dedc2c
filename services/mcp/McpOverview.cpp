#include "services/mcp/McpOverview.h"

#include "models/Tr.h"
#include "models/transcript/CallDescription.h"
#include "services/gate/McpRules.h"
#include "services/gate/SavedRules.h"
#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"

namespace gatehouse {
namespace {

QString plainNameOf(const McpOffer &offer)
{
    return fitName(offer.server + u'_' + offer.tool.name);
}

/// Where two would have one name, neither gets it, so that no name ever passes from one tool to another.
void nameOffers(QList<McpServerView> &views)
{
    QHash<QString, int> uses;
    for (const McpServerView &view : std::as_const(views)) {
        for (const McpOffer &offer : view.offers)
            uses[plainNameOf(offer)] += offer.tool.fault.isEmpty() ? 1 : 0;
    }
    for (McpServerView &view : views) {
        for (McpOffer &offer : view.offers) {
            const QString plain = plainNameOf(offer);
            const bool isTaken = uses.value(plain) > 1 || callKindOf(plain) != CallKind::Other;
            if (offer.tool.fault.isEmpty())
                offer.name = isTaken ? fitName(plain, mcpToolOf(offer.call())) : plain;
        }
    }
}

/// The phases of an enabled server, and then the other standings.
int stateIndexOf(const McpServerView &view)
{
    if (view.entry.server)
        return static_cast<int>(view.status.phase);
    return static_cast<int>(McpServer::Phase::Failed) + 1 + static_cast<int>(view.entry.standing);
}

bool isBoundRuleFor(const Rule &rule, const McpOffer &offer)
{
    return rule.kind == Rule::Kind::McpTool && rule.stance == Rule::Stance::Allow && !rule.folder.isEmpty() &&
           rule.pattern == mcpToolOf(offer.call());
}

} // namespace

McpCall McpOffer::call() const
{
    return {.kind = tool.use,
            .server = server,
            .name = tool.use == McpCall::Kind::Tool ? tool.name : QString(),
            .arguments = "{}",
            .definition = tool.fingerprint,
            .description = tool.description,
            .claimsReadOnly = tool.claimsReadOnly};
}

QString McpServerView::stateName() const
{
    return QStringList{"starting", "ready",  "needs_sign_in", "failed",  "enabled",
                       "disabled", "broken", "untrusted",     "changed", "declined"}
        .at(stateIndexOf(*this));
}

QString McpServerView::stateTitle() const
{
    return QStringList{Tr::tr("Starting"),    Tr::tr("Ready"),       Tr::tr("Needs a sign-in"),
                       Tr::tr("Failed"),      Tr::tr("Enabled"),     Tr::tr("Disabled"),
                       Tr::tr("Has a fault"), Tr::tr("Not trusted"), Tr::tr("Changed since it was trusted"),
                       Tr::tr("Declined")}
        .at(stateIndexOf(*this));
}

QString McpServerView::trouble() const
{
    if (entry.standing == McpEntry::Standing::Changed)
        return Tr::tr(
            "Its definition, or a file that it runs, has changed since you trusted it, so it was not started.");
    if (entry.awaitsTrust())
        return Tr::tr("It comes with the project, and starts only once you trust it.");
    return entry.standing == McpEntry::Standing::Broken ? entry.problem : status.problem;
}

bool McpServerView::isStale() const
{
    const McpServer::Status now = entry.server ? entry.server->status() : status;
    return now.phase != status.phase || now.problem != status.problem ||
           !std::ranges::equal(now.tools, status.tools, {}, &McpToolInfo::fingerprint, &McpToolInfo::fingerprint);
}

QList<McpServerView> overviewOf(const McpListing &listing)
{
    QList<McpServerView> views;
    for (const McpEntry &entry : listing.entries) {
        McpServerView view{entry, entry.server ? entry.server->status() : McpServer::Status()};
        for (const McpToolInfo &tool : std::as_const(view.status.tools)) {
            if (entry.offers(tool.name))
                view.offers.append({entry.name, tool});
        }
        views.append(view);
    }
    nameOffers(views);
    return views;
}

ToolTrust trustInTool(const McpOffer &offer, const QList<Rule> &rules)
{
    ToolTrust trust = ToolTrust::Reviewed;
    for (const Rule &rule : rules) {
        const bool covers = mcpRuleCovers(rule, offer.call());
        if (covers && rule.stance == Rule::Stance::Deny)
            return ToolTrust::Denied;
        if (covers)
            trust = ToolTrust::Trusted;
        else if (trust == ToolTrust::Reviewed && isBoundRuleFor(rule, offer))
            trust = ToolTrust::Changed;
    }
    return trust;
}

QString titleOfTrust(ToolTrust trust)
{
    return QStringList{Tr::tr("Reviewed each time"), Tr::tr("Trusted"), Tr::tr("Changed since it was trusted"),
                       Tr::tr("Denied by a rule")}
        .at(static_cast<int>(trust));
}

Result<QList<Rule>> rulesOfFolder(const QString &folder)
{
    return withStore(storedRules).map([&folder](const QList<Rule> &rules) {
        return rulesOfThread(rules, ThreadInfo::create(folder));
    });
}

Result<> setToolTrusted(const McpOffer &offer, const QString &folder, bool trusted)
{
    return withStore([&](ThreadStore &store) -> Result<> {
        const Result<QList<Rule>> rules = storedRules(store);
        if (!rules)
            return failure(rules.error());
        for (const Rule &rule : *rules) {
            const bool goes = isBoundRuleFor(rule, offer) && (rule.project == folder || rule.project.isEmpty());
            if (Result<> removed = goes ? removeRule(store, rule.id) : Result<>(); !removed)
                return removed;
        }
        Rule rule = ruleTrusting(offer.call());
        rule.project = folder;
        if (trusted)
            return storeRules(store, {rule});
        const auto left = storedRules(store).value_or(QList<Rule>());
        if (trustInTool(offer, rulesOfThread(left, ThreadInfo::create(folder))) != ToolTrust::Trusted)
            return {};
        return failure(Error::Conflict,
                       Tr::tr("A rule that you wrote still allows it. Remove that on the Rules page."));
    });
}

} // namespace gatehouse
