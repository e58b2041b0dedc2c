#pragma once

#include "ui/widgets/Label.h"

#include <QIcon>

namespace gatehouse::transcript {

/// An icon in a layout. Unlike a label's pixmap it follows the theme and the screen's scale.
class IconView : public QWidget {
public:
    explicit IconView(const QString &name, ColorToken tint = &Theme::muted);

    void setIcon(const QString &name, ColorToken tint);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QIcon m_icon;
};

/// A label for a model's words: it wraps, and never asks for more width than there is.
Label *wrappingLabel(const QString &text, FontRole role = FontRole::Body, ColorToken color = &Theme::text);

} // namespace gatehouse::transcript
