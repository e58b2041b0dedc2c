#include "models/transcript/TranscriptEntry.h"

#include "models/Overloaded.h"
#include "models/Tr.h"
#include "models/modes/ModeWording.h"

#include <QStringList>

namespace gatehouse {

bool ToolEntry::canBeOverruled() const
{
    return stage == Stage::Finished && decision && !decision->approved && decision->by == Decider::Classifier &&
           !overruled;
}

namespace {

/// A command that was replaced and has a count of lines did not run: what its preview had changed was written.
bool isAppliedPreview(const ToolEntry &tool)
{
    return tool.call.kind == CallKind::Execute && tool.succeeded() && tool.decision &&
           !tool.decision->replaces.isEmpty() && tool.outcome.summary.added;
}

QString describeApproval(const ToolEntry &tool, const ActionDecided &decision)
{
    const bool isReshaped = !decision.replaces.isEmpty() && tool.call.kind != CallKind::Execute;
    if (isAppliedPreview(tool))
        return Tr::tr("applied by you");
    return isReshaped ? Tr::tr("changed and approved by you") : whoDecided(decision);
}

} // namespace

QString ToolEntry::verb() const
{
    if (stage == Stage::Running)
        return verbFor(call.kind, Tense::Running);
    if (call.isBackground && succeeded() && !isAppliedPreview(*this))
        return Tr::tr("Started");
    if (isAppliedPreview(*this))
        return Tr::tr("Previewed");
    return verbFor(call.kind, succeeded() ? Tense::Done : Tense::Asked);
}

QList<CallFact> ToolEntry::facts() const
{
    QList<CallFact> facts;
    const bool approved = decision && decision->approved;
    if (decision && !approved && (decision->by == Decider::Classifier || decision->by == Decider::Hook)) {
        facts.append({whoDecided(*decision), CallFact::Tone::Warning});
        if (overruled)
            facts.append({Tr::tr("overruled by you")});
        return facts;
    }
    switch (stage) {
    case Stage::Asked:
        return {{Tr::tr("pending")}};
    case Stage::Proposed:
        return {{Tr::tr("waits for your review"), CallFact::Tone::Warning}};
    case Stage::Classifying:
        return {{Tr::tr("the classifier is checking…")}};
    case Stage::Decided:
        if (decision && !approved) {
            const ToolStatus status = decision->by == Decider::User ? ToolStatus::Rejected : ToolStatus::Refused;
            return outcomeFacts(call.kind, {.status = status});
        }
        facts.append({Tr::tr("pending")});
        break;
    case Stage::Running:
        if (!activity.isEmpty())
            facts.append({activity});
        break;
    case Stage::Finished:
        facts = outcomeFacts(call.kind, outcome);
        if (outcome.status == ToolStatus::Rejected || outcome.status == ToolStatus::Refused)
            return facts;
        break;
    }
    if (call.isBackground)
        facts.prepend({Tr::tr("in the background")});
    if (usersOwn)
        facts.append({usersOwn->isPrivate ? Tr::tr("by you, not told to the model") : Tr::tr("by you")});
    if (!subagent.isEmpty())
        facts.prepend({subagent.section('/', -1)});
    if (approved)
        facts.append({describeApproval(*this, *decision)});
    return facts;
}

QString entryText(const TranscriptEntry &entry)
{
    const auto toolText = [](const ToolEntry &tool) {
        QStringList words{tool.verb(), tool.call.subject, joinFacts(tool.facts())};
        if (!tool.agent.isEmpty())
            words.prepend(shownAgent(tool.agent) + ':');
        words.removeAll(QString());
        return words.join(' ');
    };
    return std::visit(Overloaded{toolText,
                                 [](const AttachmentEntry &file) { return Tr::tr("Attached %1").arg(file.name); },
                                 [](const auto &other) { return other.text; }},
                      entry);
}

} // namespace gatehouse
