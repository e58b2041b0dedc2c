#pragma once

#include "models/Question.h"
#include "models/review/Shaping.h"

#include <QMap>
#include <QObject>

namespace gatehouse {

class ItemDraft;

/// What the user has made of the actions of one review so far: a draft and a decision for each.
class ReviewBatch : public QObject {
    Q_OBJECT

public:
    struct Decision {
        std::optional<bool> approved;
        QString note;
        bool seen = false;
        std::optional<RuleChoice> always;
        bool undecided = false;   ///< `approved` is not the user's own verdict on this action.
        bool runsForReal = false; ///< Although it has been previewed.
    };

    ReviewBatch(const ReviewRequest &request, QObject *parent);

    [[nodiscard]] int count() const { return static_cast<int>(m_drafts.size()); }
    /// Null if there is no such action.
    [[nodiscard]] ItemDraft *draft(int index) const { return m_drafts.value(index); }
    [[nodiscard]] Decision &decision(int index) { return m_decisions[index]; }
    /// The typed note, and the comments on lines.
    [[nodiscard]] QString noteOf(int index) const;
    /// All that is to take effect before that item, as things stand. Nothing while some of it is being worked out.
    [[nodiscard]] std::optional<QList<Action>> actionsBefore(int index) const;
    /// The first undecided action after that one, going round; negative if there is no other.
    [[nodiscard]] int nextUndecided(int after) const;
    [[nodiscard]] bool hasAny(bool approved) const;
    /// Whether each action is decided, or has been on screen whole.
    [[nodiscard]] bool isAllSeen() const;
    [[nodiscard]] ReviewAnswer answer() const;

    void decide(int index, bool approved);
    /// Also approves the other actions that the rule covers, unless the user has touched them.
    void chooseRule(int index, const RuleChoice &choice);
    void approveRest();

    // By call id, to carry over to a review of the same calls.
    [[nodiscard]] QMap<QString, QString> notes() const;
    void setNotes(const QMap<QString, QString> &notes);
    [[nodiscard]] QMap<QString, ShapedFile> shapings() const;
    void carryOver(const QMap<QString, ShapedFile> &shapings);

signals:
    void changed(int index);
    /// What approving that action would do is no longer what it was, and any approval of it is void.
    void reshaped(int index);

private:
    [[nodiscard]] const ReviewItem &item(int index) const;

    QList<Decision> m_decisions;
    QList<ItemDraft *> m_drafts;
};

} // namespace gatehouse
