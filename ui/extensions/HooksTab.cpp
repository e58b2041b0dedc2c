#include "ui/extensions/HooksTab.h"

#include "services/base/Folders.h"
#include "services/text/Lines.h"
#include "ui/extensions/HookFileCard.h"
#include "ui/extensions/TrustDialog.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/RowTable.h"
#include "ui/window/Project.h"

#include <QLocale>
#include <QScrollArea>
#include <QVBoxLayout>

namespace gatehouse {
namespace {

constexpr qsizetype ShownHookRuns = 30;

RowTable::Row rowOfHookRun(const HookRun &run)
{
    static constexpr std::array<ColorToken, 7> Tints{&Theme::muted, &Theme::good, &Theme::good, &Theme::warn,
                                                     &Theme::warn,  &Theme::bad,  &Theme::muted};
    const QDateTime time = run.time.toLocalTime();
    const QString when = time.date() == QDate::currentDate() ? QLocale().toString(time.time(), QLocale::ShortFormat)
                                                             : QLocale().toString(time.date(), QLocale::ShortFormat);
    return {run.id,
            {{when, &Theme::muted},
             {run.subject.isEmpty() ? run.event : QString(run.event + " · " + oneLine(run.subject))},
             {run.command, &Theme::text, FontRole::Code},
             {run.describeOutcome(), Tints.at(static_cast<std::size_t>(run.outcome)), FontRole::Body, true},
             {run.detail, &Theme::muted},
             {HooksTab::tr("%1 ms").arg(run.milliseconds), &Theme::muted}}};
}

} // namespace

HooksTab::HooksTab(const Project &project)
    : m_project(project),
      m_empty(new controls::StateView("noHooks")),
      m_cards(new QVBoxLayout),
      m_noRuns(controls::paragraph("noHookRuns", tr("No hook has run in this project."))),
      m_runs(new RowTable(
          "hookRuns", tr("Recent runs"),
          {{tr("When"), 3}, {tr("Event"), 6}, {tr("Command"), 7}, {tr("Result"), 5}, {tr("Why"), 6}, {tr("Took"), 3}}))
{
    setObjectName("hooksTab");
    auto *sheet = new QWidget;
    auto *column = new QVBoxLayout(sheet);
    column->setContentsMargins(Space::Group, Space::Group, Space::Group, Space::Group);
    m_cards->setSpacing(Space::Inset);
    column->addLayout(m_cards);
    column->addSpacing(Space::Group);
    column->addWidget(new Label(tr("Recent runs"), FontRole::Strong));
    column->addWidget(m_noRuns);
    column->addWidget(m_runs);
    column->addStretch();
    m_content = controls::scroller("hooksScroller", tr("Hooks"), sheet);

    QVBoxLayout *frame = flushColumn(this);
    frame->addWidget(m_content, 1);
    frame->addWidget(m_empty, 1);
    m_content->hide();
    connect(&project, &Project::changed, this, &HooksTab::reload);
    connect(&TrustNews::instance(), &TrustNews::changed, this, &HooksTab::reload);
}

void HooksTab::showEvent(QShowEvent * /*event*/)
{
    reload();
}

void HooksTab::reload()
{
    const auto read = [folder = m_project.folder()](const std::stop_token &) {
        const QString root = projectRoot(folder);
        return Found{readHookFiles(root), recentHookRuns(root, ShownHookRuns)};
    };
    if (isVisible())
        m_loading.start(this, read, std::bind_front(&HooksTab::present, this));
}

void HooksTab::present(const Found &found)
{
    showFiles(found.files);
    showRuns(found.runs);
    m_empty->say(tr("A hook is a command of yours that runs at set moments, such as before a tool. Put hooks in "
                    ".gatehouse/hooks.json in the project, or in %1.")
                     .arg(abbreviatedPath(configFolder() + "/hooks.json")),
                 "terminal");
    m_empty->setVisible(found.files.isEmpty());
    m_content->setVisible(!found.files.isEmpty());
}

void HooksTab::showFiles(const QList<HookFile> &files)
{
    QStringList shown;
    for (const HookFile &file : files)
        shown << file.path << file.describeStanding() << file.trustable.content << file.list.faults;
    if (std::exchange(m_shownFiles, shown) == shown)
        return;
    for (HookFileCard *card : findChildren<HookFileCard *>()) {
        card->hide();
        card->deleteLater();
    }
    for (const HookFile &file : files)
        m_cards->addWidget(new HookFileCard(file));
}

void HooksTab::showRuns(const QList<HookRun> &runs)
{
    QList<RowTable::Row> rows;
    for (const HookRun &run : runs)
        rows.append(rowOfHookRun(run));
    m_runs->setRows(rows);
    m_runs->setCurrentItem(nullptr);
    m_runs->setFixedHeight(m_runs->heightForRows(static_cast<int>(rows.size())));
    m_runs->setVisible(!rows.isEmpty());
    m_noRuns->setVisible(rows.isEmpty());
}

} // namespace gatehouse
