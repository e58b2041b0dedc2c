#pragma once

#include "models/sandbox/NetworkPolicy.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace gatehouse {

class Button;

/// Off, open, or a list of hosts, with the presets to add to it.
class NetworkField : public QWidget {
    Q_OBJECT

public:
    NetworkField();

    [[nodiscard]] Result<NetworkPolicy> policy() const;
    void setPolicy(const NetworkPolicy &network);
    /// Greys a choice out, unless the reason is empty.
    void forbid(NetworkPolicy::Mode mode, const QString &reason);

private:
    void offerPresets();

    QComboBox *m_mode;
    QWidget *m_list;
    QLineEdit *m_hosts;
    Button *m_presets;
};

} // namespace gatehouse
