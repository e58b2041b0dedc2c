#pragma once

#include "ui/widgets/Panel.h"

#include <QIcon>

namespace gatehouse {

class Label;

/// The strip at the top of a window on actions: an icon, a title over a subtitle, and one control.
class ReviewHeader : public Panel {
    Q_OBJECT

public:
    ReviewHeader(QIcon sign, const QString &title, QWidget *control, QWidget *parent = nullptr);

    void setTitle(const QString &title);
    void setSubtitle(const QString &subtitle);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QIcon m_sign;
    Label *m_title;
    Label *m_subtitle;
};

} // namespace gatehouse
