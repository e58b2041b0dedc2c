#pragma once

#include "ui/widgets/Label.h"

namespace gatehouse {

/// A short note on a rounded fill, such as "UTF-8".
class Chip : public Label {
    Q_OBJECT

public:
    explicit Chip(const QString &text = {}, ColorToken color = &Theme::muted, QWidget *parent = nullptr);

    void setFill(ColorToken fill);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    ColorToken m_fill = &Theme::raised;
};

} // namespace gatehouse
