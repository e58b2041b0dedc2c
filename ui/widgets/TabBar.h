#pragma once

#include <QTabBar>

namespace gatehouse::controls {

/// Words in a row, the current one underlined. It is as tall as a header.
class TabBar : public QTabBar {
    Q_OBJECT

public:
    TabBar(const char *name, const QString &label, const QStringList &tabs);

protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override;
    [[nodiscard]] QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent *event) override;
};

} // namespace gatehouse::controls
