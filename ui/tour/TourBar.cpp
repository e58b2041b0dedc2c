#include "ui/tour/TourBar.h"

#include "ui/widgets/Button.h"
#include "ui/widgets/Chip.h"
#include "ui/widgets/Controls.h"

#include <QAccessible>
#include <QAccessibleEvent>
#include <QBoxLayout>
#include <QHBoxLayout>
#include <QVBoxLayout>

namespace gatehouse {

TourBar::TourBar()
    : Panel(&Theme::side, Qt::BottomEdge),
      m_title(controls::cutLabel("tourTitle", FontRole::Strong, &Theme::text)),
      m_text(controls::paragraph("tourText")),
      m_return(controls::button("tourReturn", tr("Back to the conversation"))),
      m_leave(controls::button("tourLeave", tr("Leave the tour"), Button::Kind::Flat)),
      m_next(controls::button("tourNext", {}))
{
    setObjectName(QStringLiteral("tourBar"));
    auto *scripted = new Chip(tr("Scripted model"), &Theme::warn);
    scripted->setObjectName(QStringLiteral("tourScripted"));
    scripted->setFill(&Theme::selected);
    scripted->setToolTip(plainToolTip(tr("The replies are written in advance. The reviews, the checks and the sandbox "
                                         "are real, and work on a scratch copy.")));
    m_return->hide();

    auto *row = new QHBoxLayout;
    row->setSpacing(Space::Item);
    row->addWidget(scripted);
    row->addWidget(m_title, 1);
    row->addWidget(m_return);
    row->addWidget(m_leave);
    row->addWidget(m_next);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(Space::Group, Space::Item, Space::Group, Space::Inset);
    column->setSpacing(Space::Tight);
    column->addLayout(row);
    column->addWidget(m_text);

    connect(m_next, &Button::clicked, this, &TourBar::nextRequested);
    connect(m_leave, &Button::clicked, this, &TourBar::leaveRequested);
    connect(m_return, &Button::clicked, this, &TourBar::returnRequested);
}

void TourBar::showScene(TourScene scene)
{
    switch (scene) {
    case TourScene::Review:
        m_title->setText(tr("Step 1 of 3: see it before it happens"));
        m_text->setText(tr("The model's replies are scripted; all else is real, on a scratch copy of a sample project. "
                           "Press Enter to send the message, then approve, trim or reject what the agent proposes."));
        break;
    case TourScene::Goal:
        m_title->setText(tr("Step 2 of 3: “done” is proven"));
        m_text->setText(tr("Press Enter to set the goal, then accept its criteria in the panel. Whenever the agent "
                           "says that it is done, Gatehouse runs their checks and sends it back if one fails."));
        break;
    case TourScene::Sandbox:
        m_title->setText(tr("Step 3 of 3: work in a sandbox"));
        m_text->setText(tr("In a sandbox the agent works on a copy, and nothing reaches the project until you review "
                           "it. Press Enter to send the message."));
        break;
    }
    m_leave->setVisible(scene != TourScene::Sandbox);
    m_next->setText(scene == TourScene::Sandbox ? tr("Finish the tour") : tr("Next step"));
    setPlayed(false);
    setAccessibleName(m_title->text());
    setAccessibleDescription(m_text->text());
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void TourBar::setPlayed(bool played)
{
    m_next->setKind(played ? Button::Kind::Primary : Button::Kind::Normal);
}

void TourBar::showSkipped()
{
    m_text->hide();
    setPlayed(true);
    m_next->setFocus();
}

void TourBar::offerReturn(bool offered)
{
    m_return->setVisible(offered);
}

} // namespace gatehouse
