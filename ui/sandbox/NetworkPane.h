#pragma once

#include "ui/sandbox/SandboxSession.h"
#include "ui/widgets/Controls.h"

namespace gatehouse {

class NetworkField;
class RowTable;

/// A sandbox's network, and the hosts that it has been refused.
class NetworkPane : public QWidget {
    Q_OBJECT

public:
    explicit NetworkPane(SandboxSession &session);

    /// Greys out what the provider cannot do.
    void limitTo(const ProviderInfo &provider);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();
    void apply();
    void present(const QList<RefusedHost> &refused);

    SandboxSession &m_session;
    NetworkPolicy m_shown;
    QList<RefusedHost> m_refused;
    NetworkField *m_field;
    RowTable *m_table;
    Button *m_apply;
    Button *m_allow;
    SlowJob m_loading;
};

/// Adds the host to the sandbox's list, as a job of the session.
void allowHost(SandboxSession &session, const QString &host);

} // namespace gatehouse
