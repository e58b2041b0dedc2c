#include "app/acp/PermissionRound.h"

#include "app/acp/CallCards.h"
#include "models/Tr.h"
#include "models/review/Caution.h"
#include "services/base/Json.h"
#include "services/text/Lines.h"

namespace gatehouse {
namespace {

constexpr const char *AllowOnce = "allow";
constexpr const char *RejectOnce = "reject";

QString alwaysOption(qsizetype offer)
{
    return "always-" + QString::number(offer + 1);
}

} // namespace

Json PermissionRound::toolCall() const
{
    Json card = cardOfAction(item().action, m_request.agent, m_request.folder);
    card["toolCallId"] = item().callId;
    QStringList cautions{cautionFor(item().reason)};
    if (item().shownAgain)
        cautions.append(Tr::tr("What this does has changed since you allowed it."));
    if (!item().guardedPaths.isEmpty() && item().reason == AskReason::Mode)
        cautions.append(cautionFor(AskReason::GuardedFile));
    if (!item().hookReason.isEmpty())
        card["content"].insert(card["content"].begin(), cardVerbatim(item().hookReason));
    if (const QString caution = joinSentences(cautions); !caution.isEmpty())
        card["content"].insert(card["content"].begin(), cardProse(caution));
    return card;
}

Json PermissionRound::options() const
{
    const auto option = [](const QString &id, const QString &name, const char *kind) {
        return Json{{"optionId", id}, {"name", name}, {"kind", kind}};
    };
    Json options = Json::array({option(AllowOnce, Tr::tr("Allow once"), "allow_once")});
    for (qsizetype index = 0; const RuleOffer &offer : item().offers) {
        const QString name = oneLine(Tr::tr("In this thread, always allow %1").arg(offer.describe()));
        options.push_back(option(alwaysOption(index++), name, "allow_always"));
    }
    options.push_back(option(RejectOnce, Tr::tr("Reject"), "reject_once"));
    return options;
}

Result<bool> PermissionRound::take(const Json &result)
{
    const Json &outcome = memberOf(result, "outcome");
    if (textOf(outcome, "outcome") == "cancelled")
        return failure(Error::stopped());
    const QString chosen = textOf(outcome, "outcome") == "selected" ? textOf(outcome, "optionId") : QString();

    Ruling ruling{.digest = item().action.digest(), .approved = chosen == AllowOnce};
    for (qsizetype offer = 0; offer < item().offers.size(); ++offer) {
        if (chosen == alwaysOption(offer)) {
            ruling.approved = true;
            ruling.always = RuleChoice{offer, RuleScope::Thread};
            m_covered += item().offers.at(offer).alsoCovers;
        }
    }
    if (!ruling.approved && chosen != RejectOnce) {
        return failure(Error::Denied, Tr::tr("The editor answered a permission request with none of its options, so "
                                             "the turn was stopped and nothing under review ran."));
    }
    m_answer.rulings.append(ruling);
    while (!isComplete() && m_covered.contains(item().callId))
        m_answer.rulings.append({.digest = item().action.digest(), .undecided = true});
    return ruling.approved;
}

} // namespace gatehouse
