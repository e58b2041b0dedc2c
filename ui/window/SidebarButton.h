#pragma once

#include <QPushButton>

namespace gatehouse {

/// A row of the sidebar that acts: an icon, a label, and at the end its keys or the chevron of its menu.
class SidebarButton : public QPushButton {
    Q_OBJECT

public:
    SidebarButton(const QString &name, const QString &iconName, const QString &label, QString keyHint = {});

    void setLabel(const QString &label);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_label;
    QString m_keyHint;
};

} // namespace gatehouse
