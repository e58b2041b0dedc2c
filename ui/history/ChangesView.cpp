#include "ui/history/ChangesView.h"

#include "services/agent/ThreadController.h"
#include "services/diff/GitPatch.h"
#include "services/text/Invisible.h"
#include "services/workspace/FileActs.h"
#include "ui/review/ActionPage.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/SegmentedControl.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHash>
#include <QShowEvent>
#include <QStackedLayout>

#include <algorithm>

namespace gatehouse {
namespace {

/// From what is kept to what the thread made, which is just what was dropped.
ChangeSet droppedPart(const ChangeSet &made, const ChangeSet &kept)
{
    QHash<QString, FileState> keptStates;
    for (const FileChange &change : kept.files)
        keptStates.insert(change.path, change.after);
    ChangeSet dropped;
    for (FileChange change : made.files) {
        change.before = keptStates.value(change.path, change.before);
        if (change.before != change.after)
            dropped.files.append(change);
    }
    return dropped;
}

} // namespace

ChangesView::ChangesView(ThreadController &controller)
    : m_controller(controller),
      m_turns(controls::comboBox("changesTurn", tr("Turn"), {tr("All changes")})),
      m_totals(controls::cutLabel("changesTotals", FontRole::Note, &Theme::muted)),
      m_export(controls::button("exportPatch", tr("Export patch…"))),
      m_rewind(controls::button("rewindToTurn", tr("Rewind…"))),
      m_revert(controls::button("revertDropped", tr("Revert the dropped…"))),
      m_banner(new Banner("changesBanner")),
      m_body(new QStackedLayout),
      m_state(new controls::StateView("changesState")),
      m_page(new ActionPage(controller.info().workingFolder(), true))
{
    setObjectName("changesView");
    m_turns->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_turns->setMinimumContentsLength(12);
    m_turns->setMaximumWidth(Size::Column / 2);
    m_revert->setToolTip(tr("Drop files or hunks first"));
    auto *strip = new Panel(&Theme::side, Qt::BottomEdge);
    QHBoxLayout *row = controls::stripIn(*strip, Size::Header);
    row->addWidget(m_turns, 2);
    row->addWidget(m_totals, 1);
    for (Button *button : {m_export, m_rewind, m_revert})
        row->addWidget(button);
    m_body->addWidget(m_state);
    m_body->addWidget(m_page);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(strip);
    column->addWidget(m_banner);
    column->addLayout(m_body, 1);
    setFocusProxy(m_turns);

    connect(m_turns, &QComboBox::currentIndexChanged, this, &ChangesView::reload);
    connect(m_export, &Button::clicked, this, &ChangesView::exportPatch);
    connect(m_revert, &Button::clicked, this, &ChangesView::requestRevert);
    connect(m_rewind, &Button::clicked, this, [this] {
        const Chapter chapter = m_chapters.value(std::max(0, m_turns->currentIndex() - 1));
        emit rewindRequested({.sequence = chapter.sequence,
                              .message = chapter.isRewind ? QString() : chapter.text,
                              .isTyped = chapter.number > 0});
    });
    connect(&controller, &ThreadController::cleared, this, &ChangesView::reload);
    connect(&controller, &ThreadController::stateChanged, this, &ChangesView::reload);
    refresh();
}

void ChangesView::showEvent(QShowEvent * /*event*/)
{
    reload();
}

qint64 ChangesView::chosenSequence() const
{
    return m_turns->currentData().toLongLong();
}

void ChangesView::reload()
{
    if (!isVisible())
        return;
    if (!m_controller.info().stored) {
        present({});
        return;
    }
    const auto work = [thread = m_controller.info(), sequence = chosenSequence()](const std::stop_token &stop) {
        return ThreadHistory::open(thread, stop).and_then([sequence](const std::unique_ptr<ThreadHistory> &history) {
            return history->changesOf(sequence).map(
                [&history](const Undoing &made) { return Found{history->chapters(), made}; });
        });
    };
    m_state->say(tr("Comparing…"));
    m_body->setCurrentWidget(m_state);
    m_job.start(this, work, [this](const Result<Found> &found) {
        if (found)
            present(*found);
        else
            m_state->sayError(found.error().message);
    });
    refresh();
}

void ChangesView::present(const Found &found)
{
    m_chapters = found.chapters;
    m_chapters.removeIf([](const Chapter &chapter) { return chapter.stretches.isEmpty(); });
    {
        const QSignalBlocker quiet(m_turns);
        const qint64 chosen = chosenSequence();
        m_turns->clear();
        m_turns->addItem(tr("All changes"));
        for (const Chapter &chapter : std::as_const(m_chapters)) {
            const QString quote = revealInvisible(quoteOf(chapter.text));
            m_turns->addItem(chapter.number > 0 ? tr("Turn %1: %2").arg(QString::number(chapter.number), quote) : quote,
                             chapter.sequence);
        }
        m_turns->setCurrentIndex(std::max(0, m_turns->findData(chosen)));
    }
    m_changes = found.made.changes;
    ChangeDraft *old = std::exchange(
        m_draft, new ChangeDraft(m_changes, m_controller.info().workingFolder(), ChangeDraft::Freedom::Choose, this));
    connect(m_draft, &ChangeDraft::changed, this, &ChangesView::refresh);
    m_page->setDraft(*m_draft, found.made.warnings);
    delete old;
    const QString none = chosenSequence() == 0 ? tr("This thread has changed no file so far.")
                                               : tr("This turn left the files as they were.");
    m_state->say((QStringList{none} + found.made.warnings).join(u'\n'), "check");
    m_body->setCurrentWidget(m_changes.files.isEmpty() ? static_cast<QWidget *>(m_state) : m_page);
    refresh();
}

void ChangesView::requestRevert()
{
    if (const std::optional<ChangeDraft::Outcome> &outcome = m_draft->outcome())
        emit rewindRequested({.reverted = droppedPart(m_changes, *outcome->action.as<ChangeSet>())});
}

void ChangesView::exportPatch()
{
    const std::optional<ChangeDraft::Outcome> outcome = m_draft->outcome();
    if (!outcome)
        return;
    controls::pickNewFile(
        *this, tr("Export patch"), "changes.patch", [this, kept = outcome->action](const QString &path) {
            const auto write = [kept, path, folder = m_controller.info().workingFolder()] {
                return gitPatchFor(*kept.as<ChangeSet>(), folder).and_then([&path](const QByteArray &patch) {
                    return saveAs(path, patch, tr("Export patch"));
                });
            };
            whenReady(inBackground(write), this, [this, path](const Result<> &written) {
                if (written)
                    m_banner->showNote(tr("Saved as %1").arg(path));
                else
                    m_banner->showError(written.error().message);
            });
        });
}

void ChangesView::refresh()
{
    const bool isIdle = m_controller.state() == ThreadState::Idle;
    const std::optional<ChangeDraft::Outcome> outcome =
        m_draft != nullptr && !m_job.isRunning() && !m_changes.files.isEmpty() ? m_draft->outcome() : std::nullopt;
    m_export->setEnabled(outcome.has_value());
    m_rewind->setEnabled(isIdle && !m_chapters.isEmpty());
    m_revert->setEnabled(isIdle && outcome && m_draft->isReshaped());
    m_totals->setText(
        outcome ? tr("%n file(s) · +%1 −%2", nullptr, static_cast<int>(outcome->action.as<ChangeSet>()->files.size()))
                      .arg(outcome->lines.added)
                      .arg(outcome->lines.removed)
                : QString());
}

} // namespace gatehouse
