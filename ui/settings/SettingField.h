#pragma once

#include "services/config/Config.h"
#include "ui/settings/SettingsTable.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace gatehouse {

class Label;

/// One row of the settings: its name and meaning, and the control that suits its key.
class SettingField : public QWidget {
    Q_OBJECT

public:
    explicit SettingField(SettingEntry entry);

    /// Leaves alone what is being typed.
    void showValue(const Config &config);

signals:
    void changed(const gatehouse::SettingChange &change);

private:
    QWidget *createControl();
    void submitText();
    void showRemark(const QString &text, bool isFault);

    SettingEntry m_entry;
    Config m_config;
    QCheckBox *m_switch = nullptr;
    QComboBox *m_choice = nullptr;
    QLineEdit *m_line = nullptr;
    QWidget *m_control;
    Label *m_remark;
};

} // namespace gatehouse
