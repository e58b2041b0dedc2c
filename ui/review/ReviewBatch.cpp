#include "ui/review/ReviewBatch.h"

#include "ui/review/ChangeDraft.h"
#include "ui/review/ItemDraft.h"

#include <algorithm>

namespace gatehouse {

ReviewBatch::ReviewBatch(const ReviewRequest &request, QObject *parent) : QObject(parent)
{
    for (const ReviewItem &each : request.items) {
        const int index = count();
        const bool startsRejected = each.returning.value_or(Returning()).startsRejected;
        m_decisions.append(startsRejected ? Decision{.approved = false, .undecided = true} : Decision());
        m_drafts.append(new ItemDraft(each, request, this));
        connect(m_drafts.last(), &ItemDraft::changed, this, [this, index] { emit changed(index); });
        // An approval holds only for what was on screen when it was given.
        connect(m_drafts.last(), &ItemDraft::reshaped, this, [this, index] {
            if (m_decisions[index].approved == true)
                m_decisions[index] = {.note = m_decisions[index].note, .seen = true};
            emit reshaped(index);
        });
    }
}

const ReviewItem &ReviewBatch::item(int index) const
{
    return m_drafts.at(index)->item();
}

QString ReviewBatch::noteOf(int index) const
{
    const QString comments = m_drafts[index]->comments();
    return comments.isEmpty() ? m_decisions[index].note : QString(m_decisions[index].note + u'\n' + comments).trimmed();
}

std::optional<QList<Action>> ReviewBatch::actionsBefore(int index) const
{
    QList<Action> actions;
    for (int earlier = 0; earlier < index; ++earlier) {
        actions += item(earlier).allowedBefore;
        if (m_decisions[earlier].approved == false)
            continue;
        const std::optional<Action> action = m_drafts[earlier]->action(!m_decisions[earlier].runsForReal);
        if (!action)
            return std::nullopt;
        actions.append(*action);
    }
    return actions + item(index).allowedBefore;
}

int ReviewBatch::nextUndecided(int after) const
{
    for (int step = 1; step < count(); ++step) {
        if (const int index = (after + step) % count(); !m_decisions[index].approved.has_value())
            return index;
    }
    return -1;
}

bool ReviewBatch::hasAny(bool approved) const
{
    return std::ranges::count(m_decisions, std::optional(approved), &Decision::approved) > 0;
}

bool ReviewBatch::isAllSeen() const
{
    for (int index = 0; index < count(); ++index) {
        const Decision &each = m_decisions.at(index);
        if (!each.approved.has_value() && (!each.seen || !m_drafts[index]->isReady()))
            return false;
    }
    return true;
}

ReviewAnswer ReviewBatch::answer() const
{
    ReviewAnswer answer;
    for (int index = 0; index < count(); ++index) {
        const Decision &decision = m_decisions[index];
        answer.rulings.push_back({.digest = item(index).action.digest(),
                                  .approved = decision.approved.value_or(false),
                                  .note = noteOf(index).trimmed(),
                                  .always = decision.always,
                                  .undecided = decision.undecided || !decision.approved.has_value(),
                                  .replacement = decision.approved == true
                                                     ? m_drafts[index]->replacement(!decision.runsForReal)
                                                     : std::nullopt});
    }
    return answer;
}

void ReviewBatch::decide(int index, bool approved)
{
    Decision &decision = m_decisions[index];
    decision.approved = approved;
    decision.undecided = false;
    if (!approved)
        decision.always.reset();
}

void ReviewBatch::chooseRule(int index, const RuleChoice &choice)
{
    const QStringList covered = item(index).offers.at(choice.offer).alsoCovers;
    for (int other = 0; other < count(); ++other) {
        if (!m_decisions[other].approved && noteOf(other).isEmpty() &&
            m_drafts[other]->action() == item(other).action && covered.contains(item(other).callId))
            m_decisions[other] = {.approved = true, .undecided = true};
    }
    m_decisions[index].always = choice;
}

void ReviewBatch::approveRest()
{
    for (Decision &decision : m_decisions)
        decision.approved = decision.approved.value_or(true);
}

QMap<QString, QString> ReviewBatch::notes() const
{
    QMap<QString, QString> notes;
    for (int index = 0; index < count(); ++index) {
        if (const QString note = noteOf(index); !note.isEmpty())
            notes.insert(item(index).callId, note);
    }
    return notes;
}

void ReviewBatch::setNotes(const QMap<QString, QString> &notes)
{
    for (int index = 0; index < count(); ++index)
        m_decisions[index].note = notes.value(item(index).callId, m_decisions[index].note);
}

QMap<QString, ShapedFile> ReviewBatch::shapings() const
{
    QMap<QString, ShapedFile> shapings;
    for (const ItemDraft *draft : m_drafts) {
        const ChangeDraft *changes = draft->item().action.as<ChangeSet>() != nullptr ? draft->changes() : nullptr;
        if (changes != nullptr && changes->files().size() == 1 && changes->files().first().isReshaped())
            shapings.insert(draft->item().callId, changes->files().first());
    }
    return shapings;
}

void ReviewBatch::carryOver(const QMap<QString, ShapedFile> &shapings)
{
    for (const ItemDraft *draft : std::as_const(m_drafts)) {
        if (const auto earlier = shapings.find(draft->item().callId);
            earlier != shapings.end() && draft->changes() != nullptr)
            draft->changes()->carryOver(*earlier);
    }
}

} // namespace gatehouse
