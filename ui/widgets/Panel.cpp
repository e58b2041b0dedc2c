#include "ui/widgets/Panel.h"

#include "ui/theme/Painting.h"

#include <QPainter>

namespace gatehouse {

Panel::Panel(ColorToken fill, Qt::Edges hairlines, QWidget *parent)
    : QWidget(parent), m_fill(fill), m_hairlines(hairlines)
{
    const auto room = [hairlines](Qt::Edge edge) { return hairlines.testFlag(edge) ? 1 : 0; };
    setContentsMargins(room(Qt::LeftEdge), room(Qt::TopEdge), room(Qt::RightEdge), room(Qt::BottomEdge));
}

void Panel::setFill(ColorToken fill)
{
    m_fill = fill;
    update();
}

void Panel::setOutline(ColorToken outline)
{
    m_outline = outline;
    update();
}

void Panel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_outline != nullptr) {
        paintBox(painter, rect(), Radius::Card, theme().*m_fill, theme().*m_outline);
        return;
    }
    painter.fillRect(rect(), theme().*m_fill);
    const auto rule = [&](Qt::Edge edge, const QRect &line) {
        if (m_hairlines.testFlag(edge))
            painter.fillRect(line, theme().line);
    };
    rule(Qt::TopEdge, {0, 0, width(), 1});
    rule(Qt::BottomEdge, {0, height() - 1, width(), 1});
    rule(Qt::LeftEdge, {0, 0, 1, height()});
    rule(Qt::RightEdge, {width() - 1, 0, 1, height()});
}

} // namespace gatehouse
