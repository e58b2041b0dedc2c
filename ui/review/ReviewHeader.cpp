#include "ui/review/ReviewHeader.h"

#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QPainter>

namespace gatehouse {

ReviewHeader::ReviewHeader(QIcon sign, const QString &title, QWidget *control, QWidget *parent)
    : Panel(&Theme::base, Qt::BottomEdge, parent),
      m_sign(std::move(sign)),
      m_title(new Label(title, FontRole::Title)),
      m_subtitle(new Label({}, FontRole::Note, &Theme::muted))
{
    m_title->setObjectName("title");
    m_title->setElide(Qt::ElideMiddle);
    m_subtitle->setObjectName("subtitle");
    m_subtitle->setElide(Qt::ElideMiddle);

    auto *texts = new QVBoxLayout;
    texts->setSpacing(Space::Tight);
    texts->addWidget(m_title);
    texts->addWidget(m_subtitle);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Space::Group + Size::Icon + Space::Item, Space::Inset - 1, Space::Group, Space::Inset - 1);
    row->setSpacing(Space::Group);
    row->addLayout(texts, 1);
    row->addWidget(control, 0, Qt::AlignVCenter);
}

void ReviewHeader::setTitle(const QString &title)
{
    m_title->setText(title);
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
