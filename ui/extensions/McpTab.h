#pragma once

#include "services/mcp/McpOverview.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/SlowJob.h"

#include <QTimer>

namespace gatehouse {

class Banner;
class McpToolsPane;
class Project;
class RowTable;

/// The project's MCP servers: their state, tools, logs and trust.
class McpTab : public QWidget {
    Q_OBJECT

public:
    explicit McpTab(Project &project);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    /// What the store and the list of keys say.
    struct Saved {
        QList<Rule> rules;
        QStringList signedIn;
    };

    QWidget *createDetails();
    void takeListing();
    void present();
    void showNoServers();
    void showCurrent();
    void showTexts();
    [[nodiscard]] McpServerView current() const;

    /// Runs it in the background, and reads everything again.
    void change(const std::function<Result<>()> &work);
    void openFile(const QString &path);
    void changeTrust();
    void changeSignIn();
    void beginSignIn(const McpEntry &entry);

    Project &m_project;
    QList<McpServerView> m_views;
    Saved m_saved;
    Banner *m_banner;
    Banner *m_problems;
    RowTable *m_table;
    controls::StateView *m_empty;
    Label *m_trouble;
    Button *m_trust;
    Button *m_signIn;
    Button *m_reconnect;
    Button *m_switch;
    Button *m_open;
    McpToolsPane *m_tools;
    controls::LogView *m_log;
    controls::LogView *m_definition;
    QWidget *m_details;
    QTimer m_pulse;
    SlowJob m_loading;
    SlowJob m_signingIn;
};

} // namespace gatehouse
