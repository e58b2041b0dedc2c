#include "services/gate/RuleOffers.h"

#include "models/Tr.h"
#include "services/gate/CommandKinds.h"
#include "services/gate/McpRules.h"
#include "services/gate/SavedRules.h"
#include "services/workspace/Paths.h"

#include <QRegularExpression>

namespace gatehouse {
namespace {

/// One for each part of the line that has none yet, or nothing if a part is unfit for one.
QList<Rule> prefixRulesFor(const Command &command, const Policy &policy)
{
    CommandRules known = policy.commands;
    for (const Rule &rule : policy.saved) {
        if (rule.stance == Rule::Stance::Allow && rule.kind == Rule::Kind::CommandPrefix)
            (void)known.addPrefix(rule.pattern);
    }
    QList<Rule> rules;
    for (const SimpleCommand &simple : parseSimpleCommands(command.text).value_or(QList<SimpleCommand>())) {
        if (!known.prefixOf(simple).isEmpty())
            continue;
        const QString prefix = joinWords(proposedPrefix(simple));
        if (prefix.isEmpty() || !known.addPrefix(prefix))
            return {};
        rules.append({.kind = Rule::Kind::CommandPrefix, .pattern = prefix});
    }
    return rules;
}

/// The folder of the first file, and then that file alone.
QStringList pathPatternsFor(const ChangeSet &changes, const QString &folder)
{
    static const QRegularExpression special(R"([*?[\]{}\\])");
    const QString path = relativeTo(folder, changes.files.value(0).path);
    if (path.contains(special))
        return {};
    if (!path.contains(u'/'))
        return {"./" + path};
    return {path.section(u'/', 0, -2) + "/**", path};
}

QList<QList<Rule>> candidatesFor(const Action &action, const Policy &policy)
{
    using Kind = Rule::Kind;
    QList<QList<Rule>> candidates{QList<Rule>{Rule{.kind = Kind::ClosedSandbox}}};
    if (const auto *command = action.as<Command>()) {
        candidates.append(prefixRulesFor(*command, policy));
        candidates.append(
            QList<Rule>{{.kind = Kind::ExactCommand, .pattern = command->text, .folder = command->folder}});
    } else if (const auto *changes = action.as<ChangeSet>()) {
        candidates.append(QList<Rule>{{.kind = Kind::SourceEdits}});
        for (const QString &pattern : pathPatternsFor(*changes, policy.files.folder()))
            candidates.append(QList<Rule>{{.kind = Kind::PathPattern, .pattern = pattern}});
    } else if (const auto *call = action.as<McpCall>()) {
        candidates.append(QList<Rule>{ruleTrusting(*call)});
    } else if (const QString host = hostOf(action); !host.isEmpty()) {
        candidates.append(QList<Rule>{{.kind = Kind::Host, .pattern = host}});
    }
    return candidates;
}

bool holdsAnOfferOf(const RuleOffer &offer, const ReviewItem &other)
{
    return std::ranges::any_of(other.offers, [&offer](const RuleOffer &theirs) {
        return std::ranges::all_of(theirs.rules, [&offer](const Rule &rule) { return offer.rules.contains(rule); });
    });
}

void noteWhatElseIsCovered(ReviewRequest &request)
{
    const QList<ReviewItem> items = request.items;
    for (ReviewItem &item : request.items) {
        for (RuleOffer &offer : item.offers) {
            for (const ReviewItem &other : items) {
                if (other.callId != item.callId && holdsAnOfferOf(offer, other))
                    offer.alsoCovers.append(other.callId);
            }
        }
    }
}

} // namespace

QList<RuleOffer> offersFor(const Action &action, const Policy &policy)
{
    QList<RuleOffer> offers;
    for (QList<Rule> rules : candidatesFor(action, policy)) {
        // What is harmless in a sandbox need not be so here.
        for (Rule &rule : rules)
            rule.place = policy.isolation == Isolation::None ? Rule::Place::Computer : Rule::Place::Sandbox;
        Policy trial = policy;
        trial.saved += rules;
        if (!rules.isEmpty() && trial.judge(action).kind == Verdict::Kind::Allow)
            offers.append({rules});
    }
    return offers;
}

Result<Answer> RuleSavingReviewer::ask(const Request &request, std::stop_token stop)
{
    Request shown = request;
    auto *review = std::get_if<ReviewRequest>(&shown);
    if (review)
        noteWhatElseIsCovered(*review);
    return m_person.ask(shown, std::move(stop)).and_then([&](const Answer &answer) -> Result<Answer> {
        if (!review || !std::holds_alternative<ReviewAnswer>(answer))
            return answer;
        return rulingsOn(*review, answer)
            .and_then([&](const ReviewAnswer &ruled) { return saveChosen(*review, ruled); })
            .map([&answer] { return answer; });
    });
}

Result<> RuleSavingReviewer::saveChosen(const ReviewRequest &request, const ReviewAnswer &answer) const
{
    for (qsizetype at = 0; const Ruling &ruling : answer.rulings) {
        const QList<RuleOffer> &offers = request.items.at(at++).offers;
        if (!ruling.approved || !ruling.always)
            continue;
        const auto [offer, scope] = *ruling.always;
        if (offer < 0 || offer >= offers.size())
            return failure(Error::Invalid, Tr::tr("The answer named a rule that was not offered, so nothing ran."));
        if (Result<> saved = m_save(offers[offer].rules, scope); !saved)
            return saved;
    }
    return {};
}

} // namespace gatehouse
