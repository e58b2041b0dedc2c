#include "ui/extensions/McpTab.h"

#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/config/Config.h"
#include "services/config/PrivateFile.h"
#include "services/mcp/OAuthSignIn.h"
#include "services/mcp/OAuthTokens.h"
#include "services/text/Invisible.h"
#include "services/workspace/UserEditor.h"
#include "ui/desktop/Opening.h"
#include "ui/extensions/McpToolsPane.h"
#include "ui/extensions/ProjectServers.h"
#include "ui/extensions/TrustDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/RowTable.h"
#include "ui/widgets/TabBar.h"
#include "ui/window/Project.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QStackedWidget>

namespace gatehouse {
namespace {

/// A server's state and log change on other threads, and are looked at only while they are on screen.
constexpr std::chrono::milliseconds ServerPulse{300};
constexpr int MostServerRows = 5;
constexpr const char *ExampleServers = R"({
  "mcpServers": {
    // "git": {"command": "uvx", "args": ["mcp-server-git"]},
    // "docs": {"url": "https://docs.example.com/mcp", "headers": {"Authorization": "Bearer ${DOCS_TOKEN}"}},
  }
}
)";

RowTable::Row rowOfServer(const McpServerView &view)
{
    const McpEntry &entry = view.entry;
    ColorToken color = &Theme::muted;
    if (view.stateName() == "ready")
        color = &Theme::good;
    else if (view.stateName() == "failed" || entry.standing == McpEntry::Standing::Broken)
        color = &Theme::bad;
    else if (!view.trouble().isEmpty() && entry.standing != McpEntry::Standing::Declined)
        color = &Theme::warn;
    const QStringList sources{McpTab::tr("You"), McpTab::tr("The project"), "--mcp-config", McpTab::tr("The editor")};
    return {entry.name + u'\n' + entry.file,
            {{entry.name},
             {view.stateTitle(), color, FontRole::Body, true},
             {sources.at(static_cast<int>(entry.source)), &Theme::muted},
             {view.offers.isEmpty() ? QString() : QString::number(view.offers.size()), &Theme::muted},
             {entry.summary, &Theme::muted, FontRole::Code}}};
}

QString usersMcpFile()
{
    return configFolder() + "/.mcp.json";
}

/// Makes the user's own file if there is none. False if the settings name no editor.
Result<bool> openInOwnEditor(const QString &path)
{
    const bool staysAsItIs = path != usersMcpFile() || QFileInfo::exists(path);
    const Result<> made = staysAsItIs ? Result<>() : makePrivateFolder(QFileInfo(path).path()).and_then([&path] {
        return writeSettingsFile(path, ExampleServers);
    });
    const QString editor = loadConfig().value_or(Config()).editor;
    return made.and_then([&] { return editor.isEmpty() ? Result<>() : openInEditor(editor, path); }).map([&editor] {
        return !editor.isEmpty();
    });
}

} // namespace

McpTab::McpTab(Project &project)
    : m_project(project),
      m_banner(new Banner("mcpBanner")),
      m_problems(new Banner("mcpProblems")),
      m_table(new RowTable("mcpServers", tr("MCP servers"),
                           {{tr("Server"), 4}, {tr("State"), 5}, {tr("From"), 3}, {tr("Tools"), 2}, {tr("Runs"), 9}})),
      m_empty(new controls::StateView("noMcpServers")),
      m_trouble(controls::paragraph("mcpTrouble", {}, FontRole::Body, &Theme::text)),
      m_trust(controls::button("trustMcpServer", tr("Trust…"))),
      m_signIn(controls::button("signInToMcp", tr("Sign in"))),
      m_reconnect(controls::button("reconnectMcp", tr("Reconnect"))),
      m_switch(controls::button("switchMcp", tr("Disable"))),
      m_open(controls::button("openMcpFile", tr("Open file"))),
      m_tools(new McpToolsPane),
      m_log(new controls::LogView("mcpLog", tr("Log"))),
      m_definition(new controls::LogView("mcpDefinition", tr("Definition"))),
      m_details(createDetails())
{
    setObjectName("mcpTab");
    QVBoxLayout *column = flushColumn(this);
    column->addLayout(bannerColumn({m_problems, m_banner}));
    column->addWidget(m_table);
    column->addWidget(m_details, 1);
    column->addWidget(m_empty, 1);

    m_pulse.setInterval(ServerPulse);
    connect(&m_pulse, &QTimer::timeout, this, [this] {
        if (std::ranges::any_of(m_views, &McpServerView::isStale))
            present();
        showTexts();
    });
    connect(&project.servers(), &ProjectServers::listed, this, &McpTab::takeListing);
    connect(m_table, &RowTable::currentIdChanged, this, &McpTab::showCurrent);
    connect(m_trust, &Button::clicked, this, &McpTab::changeTrust);
    connect(m_signIn, &Button::clicked, this, &McpTab::changeSignIn);
    connect(m_reconnect, &Button::clicked, this, [this] {
        if (const std::shared_ptr<McpServer> server = current().entry.server)
            server->restart();
        m_project.servers().reload();
    });
    connect(m_open, &Button::clicked, this, [this] { openFile(current().entry.file); });
    connect(m_switch, &Button::clicked, this, [this] {
        const McpEntry entry = current().entry;
        change([name = entry.name, enable = entry.isDisabledByUser] { return setMcpServerEnabled(name, enable); });
    });
    connect(m_tools, &McpToolsPane::trustChosen, this, [this](const McpOffer &offer, bool trusted) {
        change([offer, trusted, folder = m_project.folder()] { return setToolTrusted(offer, folder, trusted); });
    });
}

QWidget *McpTab::createDetails()
{
    auto *titles =
        new controls::TabBar("mcpDetailTabs", tr("About the server"), {tr("Tools"), tr("Log"), tr("Definition")});
    auto *strip = new Panel(&Theme::base, Qt::BottomEdge);
    QHBoxLayout *row = controls::stripIn(*strip, titles->sizeHint().height());
    row->addWidget(titles);
    row->addStretch();
    for (Button *button : {m_trust, m_signIn, m_reconnect, m_switch, m_open})
        row->addWidget(button);
    auto *panes = new QStackedWidget;
    for (QWidget *pane : QList<QWidget *>{m_tools, m_log, m_definition})
        panes->addWidget(pane);
    connect(titles, &QTabBar::currentChanged, panes, &QStackedWidget::setCurrentIndex);
    connect(panes, &QStackedWidget::currentChanged, this, &McpTab::showTexts);
    m_log->setPlaceholderText(tr("The server has logged nothing."));
    m_trouble->setContentsMargins(Space::Group, Space::Inset, Space::Group, Space::Inset);

    auto *details = new QWidget;
    QVBoxLayout *column = flushColumn(details);
    column->addWidget(strip);
    column->addWidget(m_trouble);
    column->addWidget(panes, 1);
    return details;
}

void McpTab::showEvent(QShowEvent * /*event*/)
{
    m_pulse.start();
    present();
    m_project.servers().reload();
}

void McpTab::hideEvent(QHideEvent * /*event*/)
{
    m_pulse.stop();
}

/// The user may be coming back from their editor.
void McpTab::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isVisible() && isActiveWindow())
        m_project.servers().reload();
}

void McpTab::takeListing()
{
    const McpListing &listing = m_project.servers().listing();
    if (listing.problems.isEmpty())
        m_problems->hide();
    else
        m_problems->showWarning(revealInvisible(listing.problems.join(u'\n')));
    if (!listing.faultyFiles.isEmpty())
        m_problems->offer(tr("Open file"), [this, path = listing.faultyFiles.first()] { openFile(path); });
    present();
    const auto read = [entries = listing.entries, folder = m_project.folder()](const std::stop_token &) {
        Saved saved{rulesOfFolder(folder).value_or(QList<Rule>())};
        for (const McpEntry &entry : entries) {
            if (isSignedIn(entry.launch))
                saved.signedIn.append(entry.fingerprint);
        }
        return saved;
    };
    m_loading.start(this, read, [this](const Saved &saved) {
        m_saved = saved;
        showCurrent();
    });
}

void McpTab::present()
{
    m_views = overviewOf(m_project.servers().listing());
    QList<RowTable::Row> rows;
    for (const McpServerView &view : std::as_const(m_views))
        rows.append(rowOfServer(view));
    m_table->setRows(rows);
    m_table->setFixedHeight(m_table->heightForRows(std::min(static_cast<int>(rows.size()), MostServerRows)));
    m_table->setVisible(!rows.isEmpty());
    m_details->setVisible(!rows.isEmpty());
    m_empty->setVisible(rows.isEmpty());
    if (rows.isEmpty())
        showNoServers();
}

void McpTab::showNoServers()
{
    if (m_project.servers().isTurnedOff()) {
        m_empty->say(tr("This window was started with --no-mcp."), "server");
    } else if (!m_project.servers().listing().problems.isEmpty()) {
        m_empty->say(tr("No MCP server could be read."), "server");
        m_empty->offer(tr("Look again"), [this] { m_project.servers().reload(); });
    } else {
        m_empty->say(tr("An MCP server gives the agent more tools. Add yours to %1, or to the project's .mcp.json.")
                         .arg(abbreviatedPath(usersMcpFile())),
                     "server");
        m_empty->offer(tr("Add a server"), [this] { openFile(usersMcpFile()); });
    }
}

void McpTab::showCurrent()
{
    const McpServerView view = current();
    const McpEntry &entry = view.entry;
    const bool wantsSignIn = entry.server && view.status.phase == McpServer::Phase::NeedsSignIn;
    m_trouble->setText(wantsSignIn ? tr("The server wants you to sign in.") : view.trouble());
    m_trouble->setVisible(!view.trouble().isEmpty());
    m_trust->setVisible(entry.source == McpEntry::Source::Project && (entry.server || entry.awaitsTrust()));
    m_trust->setText(entry.awaitsTrust() ? tr("Trust…") : tr("Withdraw trust"));
    m_trust->setKind(entry.awaitsTrust() ? Button::Kind::Primary : Button::Kind::Normal);
    m_signIn->setVisible(entry.server && entry.launch.maySignIn() && view.status.phase != McpServer::Phase::Starting);
    m_signIn->setText(!wantsSignIn && m_saved.signedIn.contains(entry.fingerprint) ? tr("Sign out") : tr("Sign in"));
    m_signIn->setKind(wantsSignIn ? Button::Kind::Primary : Button::Kind::Normal);
    m_reconnect->setText(entry.server ? tr("Reconnect") : tr("Look again"));
    m_switch->setText(entry.isDisabledByUser ? tr("Enable") : tr("Disable"));
    m_switch->setVisible(entry.isDisabledByUser || entry.standing != McpEntry::Standing::Disabled);
    m_tools->present(view.offers, m_saved.rules);
    showTexts();
}

void McpTab::showTexts()
{
    const McpEntry entry = current().entry;
    if (m_log->isVisible())
        m_log->showText(entry.server ? entry.server->log() : QString());
    if (m_definition->isVisible())
        m_definition->showText(entry.file + "\n\n" +
                               redactSecrets(entry.asTrustable(m_project.servers().listing().root).content));
}

McpServerView McpTab::current() const
{
    return m_views.value(m_table->currentIndex().row());
}

void McpTab::change(const std::function<Result<>()> &work)
{
    m_banner->hide();
    whenReady(inBackground(work), this, [this](const Result<> &done) {
        if (!done)
            m_banner->showError(done.error().message);
        m_project.servers().reload();
    });
}

void McpTab::openFile(const QString &path)
{
    m_banner->hide();
    whenReady(inBackground([path] { return openInOwnEditor(path); }), this, [this, path](const Result<bool> &opened) {
        if (!opened) {
            m_banner->showError(opened.error().message);
        } else if (!*opened) {
            openSafely(path, tr("No program opens %1. Choose an editor in the settings.").arg(path), this,
                       std::bind_front(&Banner::showError, m_banner));
        }
    });
}

void McpTab::changeTrust()
{
    const McpEntry entry = current().entry;
    const Trustable thing = entry.asTrustable(m_project.servers().listing().root);
    if (!entry.awaitsTrust()) {
        change([thing] { return setTrusted(thing, false); });
        return;
    }
    const Trust trust = entry.standing == McpEntry::Standing::Changed ? Trust::Changed : Trust::New;
    (new TrustDialog({{thing, trust}}, *window()))->open();
}

void McpTab::changeSignIn()
{
    const McpServerView view = current();
    if (view.status.phase == McpServer::Phase::NeedsSignIn || !m_saved.signedIn.contains(view.entry.fingerprint)) {
        beginSignIn(view.entry);
        return;
    }
    change([server = view.entry.server] { return signOut(server->launch()).map([&server] { server->restart(); }); });
}

void McpTab::beginSignIn(const McpEntry &entry)
{
    m_banner->showNote(tr("Asking %1 where to sign in…").arg(entry.name));
    const auto showPage = latestReports<QUrl>(this, [this](const QUrl &page) {
        m_banner->showNote(QDesktopServices::openUrl(page)
                               ? tr("Finish signing in with your browser.")
                               : tr("No browser could be opened. Open the address in one."));
        m_banner->offer(tr("Copy the address"),
                        [page] { QGuiApplication::clipboard()->setText(page.toString(QUrl::FullyEncoded)); });
    });
    const auto work = [server = std::weak_ptr(entry.server), launch = entry.launch,
                       showPage](const std::stop_token &stop) {
        return signIn(launch, showPage, stop).map([&server] {
            if (const std::shared_ptr<McpServer> running = server.lock())
                running->restart();
        });
    };
    m_signingIn.start(this, work, [this](const Result<> &done) { change([done] { return done; }); });
}

} // namespace gatehouse
