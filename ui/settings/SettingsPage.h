#pragma once

#include "ui/composer/Commands.h"
#include "ui/widgets/WindowPage.h"

class QVBoxLayout;

namespace gatehouse {

class Preferences;
struct SettingsSection;

/// The everyday keys of config.toml. Each change is saved as it is made.
class SettingsPage : public WindowPage {
    Q_OBJECT

public:
    explicit SettingsPage(Preferences &preferences);

signals:
    void commandRequested(gatehouse::CommandId command);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addSection(QVBoxLayout &column, const SettingsSection &section);
    void showValues();

    Preferences &m_preferences;
};

} // namespace gatehouse
