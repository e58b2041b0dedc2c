#include "ui/review/ReviewHeader.h"

#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QPainter>

namespace gatehouse {

ReviewHeader::ReviewHeader(QIcon sign, const QString &title, QWidget *control, QWidget *parent)
    : Panel(&Theme::base, Qt::BottomEdge, parent),
      m_sign(std::move(sign)),
      m_subtitle(new Label({}, FontRole::Note, &Theme::muted))
{
    auto *heading = new Label(title, FontRole::Title);
    heading->setObjectName("title");
    heading->setElide(Qt::ElideMiddle);
    m_subtitle->setObjectName("subtitle");
    m_subtitle->setElide(Qt::ElideMiddle);

    auto *texts = new QVBoxLayout;
    texts->setSpacing(Space::Tight);
    texts->addWidget(heading);
    texts->addWidget(m_subtitle);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Space::Group + Size::Icon + Space::Item, Space::Inset - 1, Space::Group, Space::Inset - 1);
    row->setSpacing(Space::Group);
    row->addLayout(texts, 1);
    row->addWidget(control, 0, Qt::AlignVCenter);
}

void ReviewHeader::setSubtitle(const QString &subtitle)
{
    m_subtitle->setText(subtitle);
}

void ReviewHeader::paintEvent(QPaintEvent *event)
{
    Panel::paintEvent(event);
    QPainter painter(this);
    m_sign.paint(&painter, Space::Group, (height() - Size::Icon) / 2, Size::Icon, Size::Icon);
}

} // namespace gatehouse
