#pragma once

#include "ui/widgets/Panel.h"

namespace gatehouse {

class ModeSwitcher;

/// A red strip that shows for as long as the thread is in YOLO. Only leaving YOLO puts it away.
class YoloBanner : public Panel {
    Q_OBJECT

public:
    explicit YoloBanner(ModeSwitcher &switcher);
};

} // namespace gatehouse
