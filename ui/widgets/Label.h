#pragma once

#include "ui/theme/Theme.h"

#include <QLabel>

namespace gatehouse {

/// A label that never reads its text as markup, in a colour that follows the theme.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, FontRole role = FontRole::Body, ColorToken color = &Theme::text,
                   QWidget *parent = nullptr);

    void setColor(ColorToken color);
    /// Lets the label shrink below its text, which is then cut on one line and shown whole in a tooltip.
    void setElide(Qt::TextElideMode mode);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void applyColor();

    ColorToken m_color;
    Qt::TextElideMode m_elide = Qt::ElideNone;
};

/// Text for setToolTip() that shows as it is, whatever markup it seems to hold.
QString plainToolTip(const QString &text);

} // namespace gatehouse
