#include "ui/sandbox/SandboxView.h"

#include "ui/browser/FileBrowser.h"
#include "ui/review/Wording.h"
#include "ui/sandbox/CommandBox.h"
#include "ui/sandbox/NetworkPane.h"
#include "ui/sandbox/SandboxWording.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/TabBar.h"

#include <QMenu>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace gatehouse {

SandboxView::SandboxView(SandboxHub &hub, SandboxSession &session)
    : m_hub(hub),
      m_session(session),
      m_id(session.record().id),
      m_pages(new QStackedWidget),
      m_browser(new FileBrowser(session.place(), true)),
      m_log(new controls::LogView("setupLog", tr("Setup log"))),
      m_banner(new Banner("sandboxBanner")),
      m_upload(controls::button("upload", tr("Upload"))),
      m_download(controls::button("download", tr("Download"))),
      m_review(controls::button("reviewChanges", {})),
      m_activity(new Label({}, FontRole::Note, &Theme::muted)),
      m_meter(new controls::Meter)
{
    setObjectName("sandboxView");
    auto *commands = new CommandBox(session.place(), m_id);
    auto *network = new NetworkPane(session);
    for (QWidget *page : QList<QWidget *>{m_browser, commands, m_log, network})
        m_pages->addWidget(page);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(createToolbar());
    column->addWidget(m_pages, 1);
    column->addWidget(m_banner);
    column->addWidget(createFooter());
    setFocusProxy(m_browser);

    connect(m_browser, &FileBrowser::uploadRequested, this,
            [this](const QStringList &paths, const QString &folder) { m_session.upload(paths, folder, *this); });
    connect(m_browser, &FileBrowser::downloadRequested, this, &SandboxView::askWhereToDownload);
    connect(m_browser, &FileBrowser::dragRequested, this,
            [this](const QString &path) { m_session.dragOut(path, *this); });
    connect(&session, &SandboxSession::succeeded, m_banner, &Banner::showNote);
    connect(&session, &SandboxSession::failed, this,
            [this](const Error &error) { m_banner->showError(error.message); });
    connect(&session, &SandboxSession::activityChanged, this, &SandboxView::refresh);
    connect(&session, &SandboxSession::changesCounted, this, &SandboxView::refresh);
    connect(&session, &QObject::destroyed, this, [this] { delete this; });
    const auto describe = [record = session.record()](const std::stop_token &stop) {
        return providerOf(record)
            .map([&stop](const auto &provider) { return provider->describe(stop); })
            .value_or(ProviderInfo());
    };
    m_describing.start(this, describe, [=, this](const ProviderInfo &info) {
        m_provider = info;
        commands->forbidTerminal(info.missing.value(Capability::Shell));
        network->limitTo(info);
    });
    refresh();
}

QWidget *SandboxView::createToolbar()
{
    m_tabs = new controls::TabBar("sandboxTabs", tr("Parts of the sandbox"),
                                  {tr("Files"), tr("Run a command"), tr("Setup log"), tr("Network")});
    Button *more = controls::iconButton("sandboxMore", "more", tr("Thread, snapshot, extend or delete"));

    auto *toolbar = new Panel(&Theme::base, Qt::BottomEdge);
    QHBoxLayout *row = controls::stripIn(*toolbar, Size::Header);
    row->addWidget(m_tabs);
    row->addStretch();
    for (Button *button : {m_upload, m_download, m_review, more})
        row->addWidget(button);

    connect(m_tabs, &QTabBar::currentChanged, this, &SandboxView::showTab);
    connect(m_upload, &Button::clicked, this, [this] { offerUploads(*m_upload); });
    connect(m_download, &Button::clicked, this, [this] { askWhereToDownload(m_browser->currentPath()); });
    connect(more, &Button::clicked, this, [this, more] { offerMore(*more); });
    connect(m_review, &Button::clicked, this, [this] { m_session.reviewChanges(*this); });
    return toolbar;
}

QWidget *SandboxView::createFooter()
{
    Button *cancel = controls::button("cancelActivity", tr("Cancel"), Button::Kind::Link);
    connect(cancel, &Button::clicked, &m_session, &SandboxSession::cancel);
    m_activity->setObjectName("sandboxActivity");
    m_footer = new Panel(&Theme::base, Qt::TopEdge);
    QHBoxLayout *row = controls::stripIn(*m_footer, Size::Row + Space::Tight);
    row->addWidget(m_activity);
    row->addWidget(m_meter);
    row->addWidget(cancel);
    row->addStretch();
    return m_footer;
}

void SandboxView::openFile(const QString &path)
{
    m_tabs->setCurrentIndex(0);
    m_browser->open(path);
}

void SandboxView::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr int RoomForAllButtons = 720;
    for (Button *button : {m_upload, m_download})
        button->setVisible(width() >= RoomForAllButtons);
}

void SandboxView::showTab(int index)
{
    m_pages->setCurrentIndex(index);
    m_banner->hide();
    if (m_pages->currentWidget() != m_log)
        return;
    whenReady(
        inBackground([id = m_id] { return sandboxSetupLog(id).right(200'000); }), this,
        [this](const QString &log) { m_log->showText(log.isEmpty() ? tr("Nothing was uploaded or set up.") : log); });
}

void SandboxView::offerUploads(const QWidget &button)
{
    QMenu *menu = controls::passingMenu("uploadMenu", *this);
    const auto offer = [&](const QString &label, QFileDialog::FileMode mode) {
        menu->addAction(label, this, [this, mode] {
            const QString folder = m_browser->currentFolder();
            controls::pickPaths(*this, tr("Upload to %1").arg(revealedLine(folder)), mode,
                                [this, folder](const QStringList &paths) { m_session.upload(paths, folder, *this); });
        });
    };
    offer(tr("Files…"), QFileDialog::ExistingFiles);
    offer(tr("A folder…"), QFileDialog::Directory);
    controls::popUpBelow(*menu, button);
}

void SandboxView::offerMore(const QWidget &button)
{
    QMenu *menu = controls::passingMenu("sandboxMenu", *this);
    if (m_upload->isHidden()) {
        menu->addAction(tr("Upload…"), this, [this, &button] { offerUploads(button); });
        menu->addAction(tr("Download…"), this, [this] { askWhereToDownload(m_browser->currentPath()); });
    }
    menu->addAction(tr("Start a thread in it"), this, [this] { emit threadRequested(m_session.record()); });
    const auto needs = [this](QAction *action, Capability capability, bool applies) {
        action->setEnabled(applies && m_provider.can(capability));
        action->setToolTip(plainToolTip(m_provider.missing.value(capability)));
    };
    menu->setToolTipsVisible(true);
    needs(menu->addAction(tr("Snapshot…"), this, [this] { askToSnapshot(m_id); }), Capability::Snapshots, true);
    needs(menu->addAction(tr("Extend…"), this, &SandboxView::askToExtend), Capability::Extend,
          m_session.record().expires.isValid());
    menu->addSeparator();
    menu->addAction(tr("Delete…"), this, [this] { m_hub.askToRemove(m_session.record(), *window()); });
    controls::popUpBelow(*menu, button);
}

void SandboxView::askWhereToDownload(const QString &path)
{
    controls::pickPaths(
        *this, tr("Download %1 into").arg(revealedLine(path)), QFileDialog::Directory,
        [this, path](const QStringList &folders) { m_session.download(path, folders.value(0), *this); });
}

void SandboxView::askToSnapshot(const QString &proposal)
{
    askForLine(*this, {tr("Name the snapshot"), proposal, tr("Take it")}, [this](const QString &name) {
        const auto take = [id = m_id, name](const TransferProgress &, const std::stop_token &stop) {
            return snapshotSandbox(id, name, stop).map([&name] {
                return tr("A new sandbox can now start from %1.").arg(name);
            });
        };
        m_session.perform(tr("Taking the snapshot"), take, [view = QPointer(this), name](const Result<QString> &taken) {
            if (view && !taken && (taken.error().kind == Error::Conflict || !checkSandboxName(name)))
                view->askToSnapshot(name);
            return false;
        });
    });
}

void SandboxView::askToExtend()
{
    askForLine(*this, {tr("It expires %1. Make that").arg(describeExpiry(m_session.record())), "2d", tr("Extend")},
               [this](const QString &time) {
                   m_session.perform(
                       tr("Extending"), [id = m_id, time](const TransferProgress &, const std::stop_token &stop) {
                           return parseDuration(time)
                               .and_then([&](qint64 seconds) { return extendSandbox(id, seconds, stop); })
                               .map([](const SandboxRecord &record) {
                                   return tr("It lasts until %1.")
                                       .arg(QLocale().toString(record.expires.toLocalTime(), QLocale::ShortFormat));
                               });
                       });
               });
}

void SandboxView::refresh()
{
    const SandboxSession::Activity &activity = m_session.activity();
    m_review->setText(m_session.reviewLabel());
    m_review->setKind(m_session.changeCount() > 0 ? Button::Kind::Primary : Button::Kind::Normal);
    m_review->setEnabled(activity.label.isEmpty());
    m_footer->setVisible(!activity.label.isEmpty());
    m_activity->setText(activity.done > 0 ? QString(activity.label + " · " + shownSize(activity.done))
                                          : activity.label);
    m_meter->setVisible(activity.total > 0);
    m_meter->setProgress(activity.done, activity.total);
    if (!activity.label.isEmpty())
        m_banner->hide();
}

} // namespace gatehouse
