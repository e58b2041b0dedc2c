#include "ui/widgets/Layouts.h"

#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QScreen>
#include <QWidget>

namespace gatehouse {
namespace {

class VanishingColumn : public QVBoxLayout {
public:
    [[nodiscard]] QSize sizeHint() const override { return isEmpty() ? QSize(0, 0) : QVBoxLayout::sizeHint(); }
    [[nodiscard]] QSize minimumSize() const override { return isEmpty() ? QSize(0, 0) : QVBoxLayout::minimumSize(); }
};

} // namespace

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

QVBoxLayout *bannerColumn(const QList<QWidget *> &banners)
{
    auto *column = new VanishingColumn;
    column->setContentsMargins(Space::Group, Space::Item, Space::Group, 0);
    column->setSpacing(Space::Item);
    for (QWidget *banner : banners)
        column->addWidget(banner);
    return column;
}

QSize windowFrame()
{
    return {Space::Group, 2 * Space::Section};
}

void resizeWithinScreen(QWidget &window, QSize wanted)
{
    const QWidget &anchor = window.parentWidget() != nullptr ? *window.parentWidget() : window;
    window.resize(wanted.boundedTo(anchor.screen()->availableSize() - windowFrame()));
}

} // namespace gatehouse
