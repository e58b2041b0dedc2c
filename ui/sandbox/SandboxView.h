#pragma once

#include "ui/sandbox/SandboxHub.h"
#include "ui/widgets/Controls.h"

class QStackedWidget;
class QTabBar;

namespace gatehouse {

class Banner;
class FileBrowser;

/// One ready sandbox: its files, a command box, its setup log and its network, and what can be done with it.
class SandboxView : public QWidget {
    Q_OBJECT

public:
    /// It deletes itself along with the session.
    SandboxView(SandboxHub &hub, SandboxSession &session);

    [[nodiscard]] const QString &sandboxId() const { return m_id; }
    void openFile(const QString &path);

signals:
    void threadRequested(const gatehouse::SandboxRecord &record);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *createToolbar();
    QWidget *createFooter();
    void offerUploads(const QWidget &button);
    void offerMore(const QWidget &button);
    void askWhereToDownload(const QString &path);
    void askToSnapshot(const QString &proposal);
    void askToExtend();
    void showTab(int index);
    void refresh();

    SandboxHub &m_hub;
    SandboxSession &m_session;
    QString m_id;
    QTabBar *m_tabs = nullptr;
    QStackedWidget *m_pages;
    FileBrowser *m_browser;
    controls::LogView *m_log;
    Banner *m_banner;
    Button *m_upload;
    Button *m_download;
    Button *m_review;
    QWidget *m_footer = nullptr;
    Label *m_activity;
    controls::Meter *m_meter;
    ProviderInfo m_provider; ///< Until it has answered, it lacks nothing.
    SlowJob m_describing;
};

} // namespace gatehouse
