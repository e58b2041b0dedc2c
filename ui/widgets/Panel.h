#pragma once

#include "ui/theme/Theme.h"

#include <QWidget>

namespace gatehouse {

/// A themed background for other widgets, with hairlines along some edges or a rounded outline.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(ColorToken fill = &Theme::base, Qt::Edges hairlines = {}, QWidget *parent = nullptr);

    void setFill(ColorToken fill);
    /// Makes the panel a card: rounded, and outlined in this colour.
    void setOutline(ColorToken outline);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    ColorToken m_fill;
    ColorToken m_outline = nullptr;
    Qt::Edges m_hairlines;
};

} // namespace gatehouse
