#pragma once

#include <QPushButton>

namespace gatehouse {

/// A row of the sidebar that acts: an icon, a label, and at the end its keys or the chevron of its menu.
class SidebarButton : public QPushButton {
    Q_OBJECT

public:
    SidebarButton(const QString &name, const QString &iconName, const QString &label, QString keyHint = {});

    void setLabel(const QString &label);
    /// Marks the row as the page on show.
    void setCurrent(bool current);
    /// Shown at the end of the row, unless it is 0.
    void setCount(int count);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_label;
    QString m_keyHint;
    bool m_current = false;
    int m_count = 0;
};

} // namespace gatehouse
