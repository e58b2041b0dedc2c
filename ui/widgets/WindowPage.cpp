#include "ui/widgets/WindowPage.h"

#include "ui/theme/Theme.h"

#include <QHBoxLayout>

namespace gatehouse {

WindowPage::WindowPage(const QString &name) : m_actions(new QWidget(this)), m_actionRow(new QHBoxLayout(m_actions))
{
    setObjectName(name);
    m_actions->hide();
    m_actionRow->setContentsMargins(0, 0, Space::Item, 0);
    m_actionRow->setSpacing(Space::Item);
}

void WindowPage::addHeaderAction(QWidget *control)
{
    m_actionRow->addWidget(control, 0, Qt::AlignVCenter);
}

} // namespace gatehouse
