#include "ui/widgets/Layouts.h"

#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QWidget>

namespace gatehouse {

QVBoxLayout *flushColumn(QWidget *parent)
{
    auto *column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QVBoxLayout *addCenteredColumn(QBoxLayout &outer, int width)
{
    auto *holder = new QWidget;
    holder->setMaximumWidth(width);
    QVBoxLayout *column = flushColumn(holder);
    column->setSpacing(Space::Item);

    auto *row = new QHBoxLayout;
    row->setContentsMargins(Space::Section, 0, Space::Section, 0);
    row->setSpacing(0);
    row->addStretch();
    row->addWidget(holder, 1);
    row->addStretch();
    outer.addLayout(row);
    return column;
}

} // namespace gatehouse
