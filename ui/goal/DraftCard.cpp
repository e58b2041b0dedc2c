#include "ui/goal/DraftCard.h"

#include "ui/goal/GoalSession.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>

namespace gatehouse {

DraftCard::DraftCard(GoalSession &session)
    : m_session(session),
      m_title(controls::paragraph("draftCardTitle", {}, FontRole::Strong, &Theme::text)),
      m_note(controls::paragraph("draftCardNote", {}, FontRole::Note))
{
    setObjectName("draftCard");
    setOutline(&Theme::line);
    QVBoxLayout *words = flushColumn();
    words->setSpacing(3);
    words->addWidget(m_title);
    words->addWidget(m_note);
    Button *review = controls::button("reviewDraft", tr("Review"));
    review->setKeyHint(tr("Ctrl+G"));
    review->setFocusPolicy(Qt::TabFocus);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Space::Inset + 2, Space::Inset, Space::Inset + 2, Space::Inset);
    row->setSpacing(Space::Inset);
    row->addWidget(new IconLabel("target", &Theme::warn));
    row->addLayout(words, 1);
    row->addWidget(review);
    hide();

    connect(review, &Button::clicked, this, &DraftCard::reviewRequested);
    connect(&session, &GoalSession::changed, this, &DraftCard::refresh);
}

void DraftCard::refresh()
{
    const bool amends = m_session.amendment().has_value();
    const bool isDraft = m_session.subject() == GoalSession::Subject::Draft && !m_session.editor().criteria().isEmpty();
    m_title->setText(amends ? tr("Changed criteria wait for your review") : tr("Criteria wait for your review"));
    m_note->setText(m_session.state().inForce() != nullptr ? tr("The earlier ones stay in force until then.")
                                                           : tr("Nothing is graded against them until then."));
    setAccessibleName(m_title->text());
    setVisible(m_session.isEditable() && (isDraft || amends));
}

} // namespace gatehouse
