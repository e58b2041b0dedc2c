#include "ui/rules/DecisionsPage.h"

#include "services/store/ThreadStore.h"
#include "ui/review/ActionViewer.h"
#include "ui/review/Wording.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace gatehouse {
namespace {

constexpr qsizetype DecisionsAtOnce = 200;

RowTable::Row rowOfDecision(const DecisionRecord &record, const std::optional<Action> &action)
{
    const ActionDecided &decision = record.decision;
    const QStringList deciders{DecisionsPage::tr("You"), DecisionsPage::tr("A rule"), DecisionsPage::tr("Classifier"),
                               DecisionsPage::tr("A hook")};
    const QDateTime time = record.time.toLocalTime();
    const QString when = time.date() == QDate::currentDate() ? QLocale().toString(time.time(), QLocale::ShortFormat)
                                                             : QLocale().toString(time, QLocale::ShortFormat);
    const QString thread =
        record.agent.isEmpty() ? record.threadTitle : QString(record.agent + " · " + record.threadTitle);
    const QString absence = decision.digest.isEmpty() ? DecisionsPage::tr("A call that would have had no effect")
                                                      : DecisionsPage::tr("Secret or large, and not kept");
    const RowTable::Cell what = action ? RowTable::Cell{titleOf(*action, record.folder), &Theme::text,
                                                        action->as<Command>() ? FontRole::Code : FontRole::Body}
                                       : RowTable::Cell{absence, &Theme::muted};
    // What the user did by hand is better known by its purpose than by the script that did it.
    const bool byPurpose = record.userAct != 0 && action && action->as<Command>() != nullptr;
    return {decision.callId + record.time.toString(Qt::ISODateWithMs),
            {{when, &Theme::muted},
             byPurpose ? RowTable::Cell{decision.reason} : what,
             {decision.approved ? DecisionsPage::tr("Allowed") : DecisionsPage::tr("Refused"),
              decision.approved ? &Theme::good : &Theme::bad, FontRole::Body, true},
             {deciders.at(static_cast<int>(decision.by))},
             {byPurpose ? what.text : decision.reason, &Theme::muted},
             {record.thread.isEmpty() ? DecisionsPage::tr("None") : thread, &Theme::muted}}};
}

} // namespace

DecisionsPage::DecisionsPage()
    : WindowPage("decisionsPage"),
      m_thread(controls::comboBox("decisionThread", tr("Thread"), {tr("All threads")})),
      m_outcome(
          controls::comboBox("decisionOutcome", tr("Outcome"), {tr("Any outcome"), tr("Allowed"), tr("Refused")})),
      m_banner(new Banner("decisionsBanner")),
      m_table(new RowTable(
          "decisionTable", tr("Decisions"),
          {{tr("When"), 3}, {tr("Action"), 7}, {tr("Outcome"), 3}, {tr("By"), 3}, {tr("Why"), 6}, {tr("Thread"), 5}})),
      m_empty(new controls::StateView("noDecisions")),
      m_open(controls::button("openDecision", tr("Show"))),
      m_earlier(controls::button("earlierDecisions", tr("Show earlier ones"), Button::Kind::Link))
{
    Button *save = controls::button("exportDecisions", tr("Export…"));
    for (QWidget *control : QList<QWidget *>{m_thread, m_outcome, m_open, save})
        addHeaderAction(control);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(m_banner);
    column->addWidget(m_table, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(m_earlier, 0, Qt::AlignHCenter);
    setFocusProxy(m_table);
    m_empty->hide();
    m_earlier->hide();

    connect(m_thread, &QComboBox::currentIndexChanged, this, &DecisionsPage::reload);
    connect(m_outcome, &QComboBox::currentIndexChanged, this, &DecisionsPage::reload);
    connect(m_open, &Button::clicked, this, &DecisionsPage::openCurrent);
    connect(m_table, &RowTable::itemActivated, m_open, &Button::click);
    connect(m_earlier, &Button::clicked, this, [this] {
        ++m_pages;
        reload();
    });
    connect(save, &Button::clicked, this, [this] {
        controls::pickPaths(*this, tr("Export as JSON Lines"), QFileDialog::AnyFile,
                            [this](const QStringList &paths) { exportTo(paths.value(0)); });
    });
}

void DecisionsPage::showEvent(QShowEvent * /*event*/)
{
    loadThreads();
    reload();
}

DecisionFilter DecisionsPage::filter() const
{
    const int outcome = m_outcome->currentIndex();
    return {m_thread->currentData().toString(), outcome == 0 ? std::nullopt : std::optional(outcome == 1)};
}

void DecisionsPage::loadThreads()
{
    const auto read = [] {
        return withStore([](const ThreadStore &store) { return store.list(); }).value_or(QList<ThreadInfo>());
    };
    whenReady(inBackground(read), this, [this](const QList<ThreadInfo> &threads) {
        const QVariant chosen = m_thread->currentData();
        const QSignalBlocker quiet(m_thread);
        while (m_thread->count() > 1)
            m_thread->removeItem(1);
        for (const ThreadInfo &thread : threads)
            m_thread->addItem(revealedLine(thread.title), thread.id);
        m_thread->setCurrentIndex(std::max(m_thread->findData(chosen), 0));
        if (m_thread->currentData() != chosen)
            reload();
    });
}

void DecisionsPage::reload()
{
    DecisionFilter wanted = filter();
    wanted.limit = m_pages * DecisionsAtOnce;
    const auto read = [wanted](const std::stop_token & /*stop*/) {
        return withStore([&wanted](ThreadStore &store) {
            return listDecisions(store, wanted).map([&store](const QList<DecisionRecord> &records) {
                Listed listed{.records = records};
                for (const DecisionRecord &record : records)
                    listed.rows.append(rowOfDecision(record, actionBehind(store, record)));
                return listed;
            });
        });
    };
    m_loading.start(this, read, std::bind_front(&DecisionsPage::present, this));
}

void DecisionsPage::present(const Result<Listed> &listed)
{
    m_records = listed ? listed->records : QList<DecisionRecord>();
    m_table->setRows(listed ? listed->rows : QList<RowTable::Row>());
    m_table->setVisible(!m_records.isEmpty());
    m_open->setEnabled(!m_records.isEmpty());
    m_empty->setVisible(m_records.isEmpty());
    m_earlier->setVisible(m_records.size() == m_pages * DecisionsAtOnce);
    if (listed)
        m_empty->say(
            tr("No such decision has been made. Each edit, command and request is listed here once it is decided."),
            "list");
    else
        m_empty->sayError(listed.error().message);
}

void DecisionsPage::openCurrent()
{
    const DecisionRecord record = m_records.value(m_table->currentIndex().row());
    const auto read = [record] {
        Result<ThreadStore> store = ThreadStore::open();
        return store ? actionBehind(*store, record) : std::nullopt;
    };
    whenReady(inBackground(read), this, [this, record](const std::optional<Action> &action) {
        if (action)
            showAction(*action, record.folder, window());
        else
            m_banner->showWarning(tr("The content of that action was not kept."));
    });
}

void DecisionsPage::exportTo(const QString &path)
{
    const auto write = [wanted = filter(), path] {
        return withStore([&](ThreadStore &store) { return exportDecisions(store, wanted, path); });
    };
    whenReady(inBackground(write), this, [this, path](const Result<qsizetype> &count) {
        if (count)
            m_banner->showNote(tr("Wrote %n decision(s) to %1.", nullptr, static_cast<int>(*count)).arg(path));
        else
            m_banner->showError(count.error().message);
    });
}

} // namespace gatehouse
