#pragma once

#include "ui/theme/Theme.h"

#include <QIcon>
#include <QWidget>

namespace gatehouse {

/// An icon that stands beside text and follows the theme, as a pixmap in a QLabel would not.
class IconLabel : public QWidget {
public:
    explicit IconLabel(const QString &name, ColorToken tint = &Theme::muted, int size = Size::Icon);

    void setIcon(const QString &name, ColorToken tint);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QIcon m_icon;
};

} // namespace gatehouse
