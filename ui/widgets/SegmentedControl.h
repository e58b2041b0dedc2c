#pragma once

#include "ui/theme/Theme.h"

#include <QList>
#include <QWidget>

class QAbstractButton;
class QButtonGroup;

namespace gatehouse {

/// A row of choices of which one is selected, the first to begin with. Arrow keys move the selection.
class SegmentedControl : public QWidget {
    Q_OBJECT

public:
    explicit SegmentedControl(const QStringList &labels, QWidget *parent = nullptr);

    [[nodiscard]] int currentIndex() const;
    void setCurrentIndex(int index);
    /// The colour of a segment's text while it is selected.
    void setSegmentColor(int index, ColorToken color);
    [[nodiscard]] QAbstractButton *segment(int index) const;

signals:
    /// For any change, also by setCurrentIndex().
    void currentChanged(int index);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QButtonGroup *m_group;
};

} // namespace gatehouse
