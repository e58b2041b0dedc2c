#pragma once

#include "services/sandbox/SetupScript.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/SlowJob.h"

class QVBoxLayout;

namespace gatehouse {

/// Shows a setup script with the variables that it would be given. A secret one is sent only if it is ticked.
class SetupReview : public QWidget {
    Q_OBJECT

public:
    SetupReview();

    /// An empty path is no script.
    void load(const QString &path);
    /// Whether script() is about this path.
    [[nodiscard]] bool shows(const QString &path) const { return path == m_path && !m_loading.isRunning(); }
    [[nodiscard]] const Result<std::optional<SetupScript>> &script() const { return m_script; }

private:
    void present();
    void permit(const QString &name, bool permitted);

    QString m_path;
    Result<std::optional<SetupScript>> m_script;
    controls::LogView *m_text;
    QVBoxLayout *m_variables;
    SlowJob m_loading;
};

} // namespace gatehouse
