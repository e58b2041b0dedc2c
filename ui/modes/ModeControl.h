#pragma once

#include <QWidget>

class QMenu;

namespace gatehouse {

class ModeSwitcher;
class SegmentedControl;

/// The composer's Manual | Auto switch and the mode menu. It shows the mode in force, never the one asked for.
class ModeControl : public QWidget {
    Q_OBJECT

public:
    explicit ModeControl(ModeSwitcher &switcher);

private:
    void fillMenu(QMenu &menu);
    void refresh();

    ModeSwitcher &m_switcher;
    SegmentedControl *m_segments;
};

} // namespace gatehouse
