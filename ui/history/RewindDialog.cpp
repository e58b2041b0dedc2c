#include "ui/history/RewindDialog.h"

#include "services/text/Invisible.h"
#include "ui/review/ActionPage.h"
#include "ui/review/ReviewHeader.h"
#include "ui/review/Wording.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/SegmentedControl.h"

#include <QHBoxLayout>
#include <QStackedLayout>

namespace gatehouse {

RewindDialog::RewindDialog(ThreadInfo thread, Occasion occasion, QWidget *parent)
    : QDialog(parent),
      m_thread(std::move(thread)),
      m_occasion(std::move(occasion)),
      m_page(new ActionPage(m_thread.workingFolder(), true, this)),
      m_body(new QStackedLayout),
      m_state(new controls::StateView("rewindState")),
      m_banner(new Banner("rewindBanner")),
      m_scope(new SegmentedControl({tr("Files and conversation"), tr("Files only"), tr("Conversation only")})),
      m_confirm(controls::button("confirmRewind", m_occasion.sequence == 0 ? tr("Revert") : tr("Rewind"),
                                 Button::Kind::Primary))
{
    setObjectName("rewindDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    if (m_occasion.sequence == 0)
        setWindowTitle(tr("Revert these changes"));
    else
        setWindowTitle(m_occasion.message.isEmpty()
                           ? tr("Undo the rewind")
                           : tr("Rewind to before “%1”").arg(revealInvisible(quoteOf(m_occasion.message))));
    setAccessibleName(windowTitle());
    sizeForActions(*this);

    auto *header = new ReviewHeader(icon("undo", &Theme::accent), windowTitle(), m_page->createLayoutSwitch());
    header->setSubtitle(
        tr("From the files as they are now to what they will be. Your own edits stay, and this can be undone."));
    m_body->addWidget(m_state);
    m_body->addWidget(m_page);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(header);
    column->addWidget(m_banner);
    column->addLayout(m_body, 1);
    column->addWidget(createFooter());
    // The editor would keep this key to itself.
    addAction(QString(), Qt::Key_Escape, this, &RewindDialog::reject);
    addAction(QString(), Qt::CTRL | Qt::Key_Return, m_confirm, &Button::click)->setAutoRepeat(false);
    plan();
}

QWidget *RewindDialog::createFooter()
{
    m_scope->setAccessibleName(tr("What to rewind"));
    for (const auto &[scope, name] : {std::pair(Both, "rewindBoth"), std::pair(FilesOnly, "rewindFiles"),
                                      std::pair(ConversationOnly, "rewindConversation")})
        m_scope->segment(scope)->setObjectName(name);
    m_confirm->setKeyHint(tr("Ctrl+Enter"));
    Button *cancel = controls::button("cancelRewind", tr("Cancel"));
    cancel->setKeyHint(tr("Esc"));

    auto *footer = new Panel(&Theme::base, Qt::TopEdge);
    QHBoxLayout *row = controls::stripIn(*footer, Size::Header + Space::Item);
    row->addWidget(m_scope);
    row->addStretch();
    row->addWidget(cancel);
    row->addWidget(m_confirm);
    if (m_occasion.sequence == 0) {
        m_scope->setCurrentIndex(FilesOnly);
        m_scope->hide();
    }
    connect(m_scope, &SegmentedControl::currentChanged, this, &RewindDialog::refresh);
    connect(cancel, &Button::clicked, this, &RewindDialog::reject);
    connect(m_confirm, &Button::clicked, this, &RewindDialog::carryOut);
    return footer;
}

void RewindDialog::plan()
{
    const auto work = [thread = m_thread, occasion = m_occasion](const std::stop_token &stop) {
        return ThreadHistory::open(thread, stop).and_then([&](const std::unique_ptr<ThreadHistory> &history) {
            return (occasion.sequence == 0 ? history->planRevert(occasion.reverted)
                                           : history->planRewind(occasion.sequence))
                .map([&history](const Undoing &undoing) { return std::pair(undoing, history->sequence()); });
        });
    };
    m_job.start(this, work, [this](const Result<std::pair<Undoing, qint64>> &planned) {
        if (planned) {
            m_planned = planned->second;
            showPlan(planned->first);
        } else {
            m_banner->showError(planned.error().message);
        }
        refresh();
    });
    refresh();
}

void RewindDialog::showPlan(const Undoing &undoing)
{
    QStringList cautions = undoing.warnings;
    QStringList names;
    for (const QString &path : undoing.conflicts)
        names.append(shownPath(path, m_thread.workingFolder()));
    if (!names.isEmpty())
        cautions << tr("You have since edited the same lines of these, so they are left alone. Keeping one here loses "
                       "your edit: %1")
                        .arg(names.join(", "));
    ChangeDraft *old = std::exchange(m_draft, new ChangeDraft(undoing.changes, m_thread.workingFolder(),
                                                              ChangeDraft::Freedom::Choose, this, undoing.conflicts));
    connect(m_draft, &ChangeDraft::changed, this, &RewindDialog::refresh);
    m_page->setDraft(*m_draft, cautions);
    delete old;
}

void RewindDialog::carryOut()
{
    const std::optional<ChangeDraft::Outcome> &outcome = m_draft->outcome();
    const ChangeSet changes =
        outcome && m_scope->currentIndex() != ConversationOnly ? *outcome->action.as<ChangeSet>() : ChangeSet();
    const Rewound rewind{.to = m_occasion.sequence,
                         .conversation = m_scope->currentIndex() != FilesOnly,
                         .quote = quoteOf(m_occasion.message)};
    const auto work = [thread = m_thread, changes, rewind, planned = m_planned](const std::stop_token &stop) {
        return ThreadHistory::open(thread, stop).and_then([&](const std::unique_ptr<ThreadHistory> &history) {
            return history->rewind(changes, rewind, planned);
        });
    };
    m_isWriting = true;
    m_job.start(this, work, [this, rewind](const Result<> &done) {
        m_isWriting = false;
        if (!done) {
            m_banner->showError(done.error().message);
            plan();
            return;
        }
        accept();
        emit rewound(rewind);
    });
    refresh();
}

void RewindDialog::reject()
{
    if (!m_isWriting)
        QDialog::reject();
}

void RewindDialog::refresh()
{
    const bool isPlanned = m_draft != nullptr && !m_job.isRunning();
    const bool keepsFiles = m_scope->currentIndex() == ConversationOnly;
    if (m_job.isRunning())
        m_state->say(m_isWriting ? tr("Restoring…") : tr("Comparing…"));
    else
        m_state->say(keepsFiles ? tr("The files stay as they are. The later messages leave the conversation.")
                                : QString(),
                     "message");
    m_body->setCurrentWidget(isPlanned && !keepsFiles ? static_cast<QWidget *>(m_page) : m_state);
    const std::optional<ChangeDraft::Outcome> outcome = isPlanned ? m_draft->outcome() : std::nullopt;
    m_confirm->setEnabled(outcome &&
                          (m_scope->currentIndex() != FilesOnly || !outcome->action.as<ChangeSet>()->files.isEmpty()));
}

} // namespace gatehouse
