#include "ui/extensions/FilesTab.h"

#include "services/config/Config.h"
#include "services/memory/NamedAgents.h"
#include "services/text/Invisible.h"
#include "services/workspace/UserEditor.h"
#include "ui/desktop/Opening.h"
#include "ui/extensions/TrustDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"
#include "ui/window/Project.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QPlainTextEdit>

namespace gatehouse {

FilesTab::FilesTab(const Project &project, Kind kind)
    : m_project(project),
      m_kind(std::move(kind)),
      m_banner(new Banner(nameFor("Banner"))),
      m_problems(new Banner(nameFor("Problems"))),
      m_agents(controls::comboBox(nameFor("Agent").constData(), tr("Named agent"))),
      m_trust(controls::button(nameFor("Trust").constData(), tr("Trust"))),
      m_open(controls::button(nameFor("Open").constData(), tr("Open in an editor"))),
      m_table(new RowTable(nameFor("Table").constData(), m_kind.title, m_kind.columns)),
      m_empty(new controls::StateView(nameFor("Empty").constData())),
      m_text(new controls::LogView(nameFor("Text").constData(), tr("The file's text")))
{
    setObjectName(nameFor("Tab"));
    layOut();
    m_empty->say(m_kind.whenEmpty, QStringLiteral("file"));
    m_text->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_agents->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (QWidget *unready : QWidgetList{m_empty, m_agents, m_trust})
        unready->hide();

    connect(m_table, &RowTable::currentIdChanged, this, &FilesTab::showCurrent);
    connect(m_table, &RowTable::itemActivated, m_open, &Button::click);
    connect(m_open, &Button::clicked, this, &FilesTab::openCurrent);
    connect(m_trust, &Button::clicked, this, &FilesTab::toggleTrust);
    connect(m_agents, &QComboBox::textActivated, this, [this](const QString &agent) {
        m_chosenAgent = agent;
        reload();
    });
}

void FilesTab::layOut()
{
    Label *note = controls::cutLabel(nameFor("Note").constData(), FontRole::Note, &Theme::muted);
    note->setText(m_kind.note);
    auto *top = new Panel(&Theme::base, Qt::BottomEdge);
    m_strip = controls::stripIn(*top, Size::Header);
    m_strip->addWidget(m_agents);
    m_strip->addWidget(note, 1);
    m_strip->addWidget(m_trust);
    m_strip->addWidget(m_open);
    auto *below = new Panel(&Theme::base, Qt::TopEdge);
    QVBoxLayout *belowColumn = flushColumn(below);
    belowColumn->setContentsMargins(0, 1, 0, 0);
    belowColumn->addWidget(m_text);

    QVBoxLayout *column = flushColumn(this);
    column->addWidget(top);
    column->addLayout(bannerColumn({m_banner, m_problems}));
    for (QWidget *part : QWidgetList{m_table, m_empty, below})
        column->addWidget(part, 1);
    setFocusProxy(m_table);
}

void FilesTab::addButton(Button *button)
{
    m_strip->addWidget(button);
}

void FilesTab::follow(const QFuture<Result<QString>> &change)
{
    m_banner->hide();
    whenReady(change, this, [this](const Result<QString> &outcome) {
        if (!outcome)
            m_banner->showError(outcome.error().message);
        m_wantedFile = outcome.value_or(QString());
        reload();
    });
}

void FilesTab::showEvent(QShowEvent * /*event*/)
{
    reload();
}

/// The user may be coming back from their editor.
void FilesTab::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isVisible() && isActiveWindow())
        reload();
}

void FilesTab::reload()
{
    const auto read = [folder = m_project.folder(), chosen = m_chosenAgent,
                       load = m_kind.load](const std::stop_token &) {
        const Config config = loadConfig().value_or(Config());
        const SkillScope scope{folder, agentInForce(chosen, config), config.extraSkillFolders};
        QStringList agents = listAgents() << scope.agent;
        agents.removeDuplicates();
        return Loaded{scope, agents, config.editor, load(scope)};
    };
    m_loading.start(this, read, std::bind_front(&FilesTab::present, this));
}

void FilesTab::present(const Loaded &loaded)
{
    constexpr qsizetype MostProblemsShown = 5;
    m_loaded = loaded;
    m_agents->clear();
    m_agents->addItems(loaded.agents);
    m_agents->setCurrentText(loaded.scope.agent);
    m_agents->setVisible(loaded.agents.size() > 1);

    QStringList problems = loaded.found.problems.mid(0, MostProblemsShown);
    if (const qsizetype more = loaded.found.problems.size() - problems.size(); more > 0)
        problems.append(tr("“gatehouse doctor” names %n more.", nullptr, static_cast<int>(more)));
    problems.isEmpty() ? m_problems->hide() : m_problems->showWarning(revealInvisible(problems.join(u'\n')));

    QList<RowTable::Row> rows;
    for (const Entry &entry : loaded.found.entries)
        rows.append({entry.file, entry.cells});
    m_table->setRows(rows);
    if (!m_wantedFile.isEmpty())
        m_table->setCurrentId(std::exchange(m_wantedFile, {}));
    m_table->setHidden(rows.isEmpty());
    m_text->parentWidget()->setHidden(rows.isEmpty());
    m_empty->setVisible(rows.isEmpty());
    showCurrent();
}

FilesTab::Entry FilesTab::current() const
{
    const QList<Entry> &entries = m_loaded.found.entries;
    const auto found = std::ranges::find(entries, m_table->currentId(), &Entry::file);
    return found == entries.end() ? Entry() : *found;
}

void FilesTab::showCurrent()
{
    const Entry entry = current();
    if (const QString text = revealInvisible(entry.text); text != m_text->toPlainText())
        m_text->setPlainText(text);
    m_open->setEnabled(!entry.file.isEmpty());
    m_trust->setVisible(entry.trustable.has_value());
    m_trust->setText(entry.isTrusted ? tr("Withdraw trust") : tr("Trust"));
}

void FilesTab::openCurrent()
{
    const QString file = current().file;
    const auto edit = [editor = m_loaded.editor, file]() -> Result<QString> {
        if (const Result<> opened = openInEditor(editor, file); !opened)
            return failure(opened.error());
        return {file};
    };
    if (m_loaded.editor.isEmpty()) {
        openSafely(file, tr("No program opens %1. Choose an editor in the settings.").arg(file), this,
                   std::bind_front(&Banner::showError, m_banner));
    } else {
        follow(inBackground(edit));
    }
}

void FilesTab::toggleTrust()
{
    const Entry entry = current();
    if (!entry.trustable)
        return;
    const auto saving = inBackground([thing = *entry.trustable, trusted = !entry.isTrusted] {
        return setTrusted(thing, trusted).map([&thing] { return thing.file; });
    });
    follow(saving);
    whenReady(saving, this, [](const Result<QString> &) { emit TrustNews::instance().changed(); });
}

} // namespace gatehouse
