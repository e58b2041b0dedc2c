#pragma once

#include "services/hooks/HookFile.h"
#include "ui/widgets/Panel.h"

namespace gatehouse {

class Banner;

/// One hooks.json: its trust, its hooks and its errors.
class HookFileCard : public Panel {
    Q_OBJECT

public:
    explicit HookFileCard(HookFile file);

private:
    QLayout *createHeading();
    QWidget *createHookTable() const;
    void review();
    void revoke();

    HookFile m_file;
    Banner *m_banner;
};

} // namespace gatehouse
