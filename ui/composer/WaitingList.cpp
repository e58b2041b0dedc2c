#include "ui/composer/WaitingList.h"

#include "ui/widgets/Button.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Panel.h"

#include <QBoxLayout>

namespace gatehouse {

namespace {

/// A message to an idle agent is delivered sooner than this, and so never flashes by.
constexpr int GraceMs = 150;
constexpr qsizetype MostRowsShown = 5;
constexpr qsizetype LongestPreview = 300;

} // namespace

WaitingList::WaitingList()
{
    setObjectName(QStringLiteral("waitingMessages"));
    setAccessibleName(tr("Waiting messages"));
    flushColumn(this)->setSpacing(Space::Tight);
    m_grace.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, &WaitingList::rebuild);
    hide();
}

void WaitingList::setMessages(const QStringList &messages)
{
    m_messages = messages;
    if (!isHidden())
        rebuild();
    else if (!messages.isEmpty() && !m_grace.isActive())
        m_grace.start(GraceMs);
}

void WaitingList::rebuild()
{
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const auto first = static_cast<int>(std::max<qsizetype>(m_messages.size() - MostRowsShown, 0));
    if (first > 0)
        layout()->addWidget(new Label(tr("%n earlier message(s)", nullptr, first), FontRole::Note, &Theme::muted));
    for (int index = first; index < m_messages.size(); ++index)
        layout()->addWidget(createRow(index));
    setHidden(m_messages.isEmpty());
}

QWidget *WaitingList::createRow(int index)
{
    auto *text = new Label(m_messages[index].left(LongestPreview).simplified());
    text->setObjectName(QStringLiteral("waitingText"));
    text->setElide(Qt::ElideRight);
    Button *withdraw = Button::withIcon(QStringLiteral("x"), tr("Take this message back"));
    withdraw->setObjectName(QStringLiteral("withdraw"));
    connect(withdraw, &Button::clicked, this, [this, index] { emit withdrawn(index); });

    auto *card = new Panel(&Theme::base);
    card->setOutline(&Theme::line);
    auto *row = new QHBoxLayout(card);
    row->setContentsMargins(Space::Inset, 2, 2, 2);
    row->addWidget(new IconLabel(QStringLiteral("clock")));
    row->addWidget(text, 1);
    row->addWidget(new Label(tr("Waits for the next step"), FontRole::Note, &Theme::muted));
    row->addWidget(withdraw);
    return card;
}

} // namespace gatehouse
