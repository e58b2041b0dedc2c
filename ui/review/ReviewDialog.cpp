#include "ui/review/ReviewDialog.h"

#include "models/transcript/CallDescription.h"
#include "services/text/Ellipsis.h"
#include "services/text/Invisible.h"
#include "services/text/TextFile.h"
#include "ui/review/ActionList.h"
#include "ui/review/ActionPage.h"
#include "ui/review/ChangeDraft.h"
#include "ui/review/ItemDraft.h"
#include "ui/review/ItemPage.h"
#include "ui/review/ReviewBatch.h"
#include "ui/review/ReviewHeader.h"
#include "ui/review/RuleMenu.h"
#include "ui/review/Wording.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/SegmentedControl.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTimer>

#include <algorithm>
#include <limits>

namespace gatehouse {
namespace {

/// Input this soon after something has appeared was meant for whatever was there before.
constexpr std::chrono::milliseconds ReactionTime{500};
constexpr int SidebarWidth = 280;
constexpr qsizetype LongestIntent = 280;
constexpr qsizetype LongestIntentTip = 3000;

Button *decidingButton(const char *name, const QString &text, Button::Kind kind, const QString &keys)
{
    Button *button = controls::button(name, text, kind);
    button->setToolTip(keys);
    return button;
}

void addIntent(QBoxLayout &column, const QString &intent)
{
    const auto add = [&column](const char *name, const QString &text, ColorToken colour) {
        Label *label = controls::paragraph(name, text, FontRole::Note, colour);
        label->setContentsMargins(Space::Item + 1, 0, Space::Item, Space::Item);
        column.addWidget(label);
        return label;
    };
    const QString plain = withLineFeeds(intent).trimmed();
    const QString revealed = revealInvisible(plain);
    if (revealed.isEmpty())
        return;
    add("intent", ReviewDialog::tr("“%1”").arg(cutShort(revealed.simplified(), LongestIntent)), &Theme::muted)
        ->setToolTip(plainToolTip(cutShort(revealed, LongestIntentTip)));
    if (revealed != plain)
        add("intentWarning", ReviewDialog::tr("The agent's words hold invisible characters."), &Theme::warn);
}

} // namespace

ReviewDialog::ReviewDialog(ReviewRequest request, const QString &threadTitle, QWidget *parent)
    : QDialog(parent),
      m_request(std::move(request)),
      m_threadTitle(revealInvisible(threadTitle).simplified()),
      m_pause(new QTimer(this)),
      m_list(new ActionList(m_request, this)),
      m_page(new ItemPage(m_request.folder, this)),
      m_batch(new ReviewBatch(m_request, this)),
      m_note(new QLineEdit(this)),
      m_later(decidingButton("later", tr("Later"), Button::Kind::Normal, tr("Esc"))),
      m_reject(decidingButton("reject", tr("Reject"), Button::Kind::Danger, tr("Ctrl+Shift+Backspace"))),
      m_finish(decidingButton("finishReview", tr("Write the approved"), Button::Kind::Normal,
                              tr("The rest stays unreviewed"))),
      m_always(decidingButton("always", tr("Always allow"), Button::Kind::Normal, tr("Ctrl+Shift+A"))),
      m_runForReal(decidingButton("runForReal", tr("Run for real"), Button::Kind::Normal,
                                  tr("Ctrl+Shift+R sets the preview aside, and runs the command on the project"))),
      m_approveAll(decidingButton("approveAll", tr("Approve all"), Button::Kind::Normal,
                                  tr("Ctrl+Shift+Enter, once every action has been shown"))),
      m_approve(decidingButton("approve", tr("Approve"), Button::Kind::Primary,
                               tr("Ctrl+Enter, once the change or the whole command has been shown")))
{
    setObjectName("reviewDialog");
    const int count = m_batch->count();
    setWindowTitle(isAboutTampering(m_request) ? tr("%n protected file(s) changed", nullptr, count)
                                               : tr("Review %n action(s)", nullptr, count));
    if (!m_request.agent.isEmpty())
        setWindowTitle(tr("Review %n action(s) of %1", nullptr, count).arg(shownAgent(m_request.agent)));
    setAccessibleName(windowTitle());
    sizeForActions(*this);
    m_header = new ReviewHeader(icon("shield", &Theme::warn), windowTitle(), m_page->actionPage().createLayoutSwitch());

    auto *middle = new QHBoxLayout;
    middle->addWidget(createSidebar());
    middle->addWidget(m_page, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addLayout(middle, 1);
    column->addWidget(createFooter());

    m_pause->setSingleShot(true);
    m_pause->setTimerType(Qt::PreciseTimer);
    connect(m_pause, &QTimer::timeout, this, &ReviewDialog::refresh);
    connect(m_list, &QListWidget::currentRowChanged, this, &ReviewDialog::select);
    connect(&m_page->actionPage(), &ActionPage::encodingCorrected, this,
            [this](const EncodingCorrection &fix) { finish(fix); });
    connect(m_page, &ItemPage::previewRequested, this, [this] {
        if (const std::optional<QList<Action>> earlier = m_batch->actionsBefore(m_current))
            m_batch->draft(m_current)->startPreview(*earlier);
    });
    // Every draft reports once it is worked out, and a sandbox can bring back thousands.
    connect(m_batch, &ReviewBatch::changed, this, [this](int index) {
        checkPreviews();
        refreshRow(index);
        refreshButtons();
    });
    connect(m_batch, &ReviewBatch::reshaped, this, &ReviewDialog::followReshaping);
    connect(m_page, &ItemPage::seen, this, [this] {
        m_currentOnScreen = true;
        m_batch->decision(m_current).seen = true;
        refresh();
    });
    const bool firstIsDecided = count > 0 && m_batch->decision(0).approved.has_value();
    m_list->setCurrentRow(firstIsDecided ? std::max(m_batch->nextUndecided(0), 0) : 0);
}

void ReviewDialog::followReshaping(int index)
{
    if (index == m_current && m_batch->draft(index)->offersPreview() && !m_pause->isActive()) {
        m_justOpened = false;
        pause(); // the button under the pointer has just changed its meaning
    }
    refresh();
}

int ReviewDialog::filesLeftToSee() const
{
    const ItemDraft *draft = m_batch->draft(m_current);
    return draft != nullptr && draft->preview() ? static_cast<int>(draft->changes()->unseenRows().size()) : 0;
}

void ReviewDialog::setOccasion(const QString &title, const QString &subtitle)
{
    m_occasion = subtitle;
    setWindowTitle(title);
    setAccessibleName(title);
    m_header->setTitle(title);
    m_header->setSubtitle(subtitle);
    QSizePolicy keepsItsPlace = m_note->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_note->setSizePolicy(keepsItsPlace);
    m_note->hide();
}

void ReviewDialog::offerNoCorrections()
{
    m_page->actionPage().offerNoCorrections();
}

QMap<QString, QString> ReviewDialog::notes() const
{
    return m_rulingsSent ? QMap<QString, QString>() : m_batch->notes();
}

void ReviewDialog::setNotes(const QMap<QString, QString> &notes)
{
    m_batch->setNotes(notes);
    if (m_batch->count() > 0)
        m_note->setText(m_batch->decision(m_current).note);
    refresh();
}

QMap<QString, ShapedFile> ReviewDialog::shapings() const
{
    return m_batch->shapings();
}

void ReviewDialog::carryOver(const QMap<QString, ShapedFile> &shapings)
{
    m_batch->carryOver(shapings);
}

QWidget *ReviewDialog::createSidebar()
{
    auto *sidebar = new Panel(&Theme::side, Qt::RightEdge);
    sidebar->setFixedWidth(SidebarWidth);
    auto *column = new QVBoxLayout(sidebar);
    column->setContentsMargins(Space::Item, Space::Item, Space::Item + 1, Space::Inset);
    column->setSpacing(Space::Item);
    column->addWidget(m_list, 1);
    addIntent(*column, m_request.intent);
    return sidebar;
}

QWidget *ReviewDialog::createFooter()
{
    m_note->setObjectName("note");
    m_note->setAccessibleName(tr("Note for the agent"));
    m_note->setPlaceholderText(tr("Note for the agent (optional)"));
    m_note->setMaxLength(std::numeric_limits<int>::max());
    m_note->setEnabled(m_batch->count() > 0);
    m_later->setKeyHint(tr("Esc"));
    m_approve->setKeyHint(tr("Ctrl+Enter"));
    // Approving takes a click or its own chord, so these two never hold the focus for a stray key to land on.
    m_approve->setFocusPolicy(Qt::NoFocus);
    m_approveAll->setFocusPolicy(Qt::NoFocus);

    auto *footer = new Panel(&Theme::base, Qt::TopEdge);
    auto *row = new QHBoxLayout(footer);
    row->setContentsMargins(Space::Group, Space::Inset + 1, Space::Group, Space::Inset);
    row->setSpacing(Space::Item);
    row->addWidget(m_note, 1);
    if (isAboutTampering(m_request)) {
        m_note->hide();
        m_reject->setText(tr("Restore file"));
        row->addStretch();
    }
    for (Button *button : {m_later, m_reject, m_finish, m_always, m_runForReal, m_approveAll, m_approve}) {
        button->setEnabled(false);
        row->addWidget(button);
    }
    m_finish->setFocusPolicy(Qt::NoFocus);
    m_finish->setVisible(m_batch->count() > 1 && m_request.items.first().returning.has_value());
    m_always->setDropsDown(true);
    m_runForReal->hide();
    m_runForReal->setFocusPolicy(Qt::NoFocus);
    m_always->setFocusPolicy(Qt::NoFocus);
    m_always->setVisible(
        std::ranges::any_of(m_request.items, [](const ReviewItem &item) { return !item.offers.isEmpty(); }));
    m_approveAll->setVisible(m_batch->count() > 1);
    // The label changes on the last action, and no other button may move under the pointer then.
    m_approve->setText(approvalLabel(m_batch->count() > 1));
    m_approve->setMinimumWidth(m_approve->sizeHint().width());

    connect(m_note, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_batch->decision(m_current).note = text;
        refresh();
    });
    connect(m_later, &Button::clicked, this, &QDialog::reject);
    connect(m_reject, &Button::clicked, this, [this] { decide(false); });
    connect(m_approve, &Button::clicked, this, &ReviewDialog::approve);
    connect(m_runForReal, &Button::clicked, this, [this] {
        m_batch->decision(m_current).runsForReal = true;
        decide(true);
    });
    connect(m_finish, &Button::clicked, this, &ReviewDialog::sendRulings);
    connect(m_always, &Button::clicked, this, &ReviewDialog::offerRules);
    connect(m_approveAll, &Button::clicked, this, &ReviewDialog::approveRest);
    return footer;
}

void ReviewDialog::select(int index)
{
    if (index < 0)
        return;
    const ReviewItem &item = m_request.items.at(index);
    m_current = index;
    m_currentOnScreen = false;
    m_page->setItem(*m_batch->draft(index));
    const QString why = m_occasion.isEmpty() ? shortReason(item.reason) : m_occasion;
    m_header->setSubtitle(m_threadTitle.isEmpty() ? why : QString(m_threadTitle + " · " + why));
    m_note->setText(m_batch->decision(index).note);
    refresh();
}

QString ReviewDialog::approvalLabel(bool goesOn) const
{
    if (isAboutTampering(m_request))
        return tr("Keep change");
    if (const ItemDraft *draft = m_batch->draft(m_current); draft != nullptr && draft->changes() != nullptr) {
        const Shaping &files = draft->changes()->files();
        const auto keptFiles = static_cast<int>(std::ranges::count(files, false, &ShapedFile::dropped));
        if (filesLeftToSee() > 0)
            return tr("Next file (%1 left)").arg(filesLeftToSee());
        if (draft->preview())
            return keptFiles > 0 ? tr("Apply %n file(s)", nullptr, keptFiles) : tr("Send the output only");
        if (const auto [kept, count] = draft->changes()->hunksKept(); kept < count)
            return goesOn ? tr("Approve %n hunk(s) and go on", nullptr, kept) : tr("Approve %n hunk(s)", nullptr, kept);
    }
    return goesOn ? tr("Approve and go on") : tr("Approve");
}

void ReviewDialog::refresh()
{
    checkPreviews();
    for (int index = 0; index < m_batch->count(); ++index)
        refreshRow(index);
    refreshButtons();
}

void ReviewDialog::checkPreviews()
{
    for (int index = 0; index < m_batch->count(); ++index) {
        ItemDraft &draft = *m_batch->draft(index);
        if (const auto earlier = draft.preview() || draft.isPreviewing() ? m_batch->actionsBefore(index) : std::nullopt)
            draft.checkPreview(*earlier);
    }
}

void ReviewDialog::refreshRow(int index)
{
    const ItemDraft &draft = *m_batch->draft(index);
    const std::optional<ChangeDraft::Outcome> outcome =
        draft.changes() != nullptr ? draft.changes()->outcome() : std::nullopt;
    const std::optional<LineCounts> none = draft.offersPreview() ? std::optional(LineCounts()) : std::nullopt;
    m_list->setState(index, m_batch->decision(index).approved, !m_batch->noteOf(index).isEmpty());
    m_list->setShape(index, draft.summary(), outcome ? outcome->lines : none);
}

void ReviewDialog::refreshButtons()
{
    // A disabled button would pass the focus on, perhaps to the note.
    if (!isListening() && (m_later->hasFocus() || m_reject->hasFocus()))
        m_page->focusContent();
    m_later->setEnabled(isListening());
    m_finish->setEnabled(isListening() && m_batch->hasAny(true));
    m_reject->setEnabled(isListening() && m_batch->count() > 0);
    const ReviewItem *item = m_request.items.isEmpty() ? nullptr : &m_request.items.at(m_current);
    const bool isWithheld = item != nullptr && item->returning && item->returning->kind == Returning::Kind::Withheld;
    const ItemDraft *draft = m_batch->draft(m_current);
    const bool isPreviewed = draft != nullptr && draft->preview().has_value();
    const bool mayAct = isListening() && draft != nullptr && (m_currentOnScreen || isPreviewed);
    m_approve->setEnabled(mayAct && !isWithheld && (draft->isReady() || filesLeftToSee() > 0));
    m_always->setEnabled(m_approve->isEnabled() && item != nullptr && !item->offers.isEmpty() && !isPreviewed);
    m_runForReal->setVisible(isPreviewed);
    m_runForReal->setEnabled(mayAct);
    m_page->allowPreview(mayAct && m_batch->actionsBefore(m_current).has_value());
    m_approve->setText(approvalLabel(m_batch->nextUndecided(m_current) >= 0));
    refreshApproveAll();
}

void ReviewDialog::refreshApproveAll()
{
    const bool anyRejected = m_batch->hasAny(false);
    m_approveAll->setEnabled(isListening() && m_batch->isAllSeen() && m_batch->count() > 1);
    if (isAboutTampering(m_request))
        m_approveAll->setText(anyRejected ? tr("Keep the rest") : tr("Keep all"));
    else
        m_approveAll->setText(anyRejected ? tr("Approve the rest") : tr("Approve all"));
}

void ReviewDialog::pause()
{
    m_pause->start(ReactionTime);
    refresh();
}

bool ReviewDialog::isListening() const
{
    return isVisible() && !m_pause->isActive() && !m_answered;
}

void ReviewDialog::approve()
{
    m_batch->decision(m_current).runsForReal = false;
    if (filesLeftToSee() > 0)
        m_page->showNextUnseenFile();
    else
        decide(true);
}

void ReviewDialog::decide(bool approved)
{
    m_batch->decide(m_current, approved);
    refresh(); // which voids the previews that this decision undermines
    const int next = m_batch->nextUndecided(m_current);
    if (next < 0) {
        sendRulings();
        return;
    }
    // The second half of a double click must not decide the next action.
    m_justOpened = false;
    pause();
    m_list->setCurrentRow(next);
    m_page->focusContent();
}

void ReviewDialog::offerRules()
{
    const int shown = m_current;
    openRuleMenu(m_request.items.at(shown).offers, *m_always, [this, shown](const RuleChoice &choice) {
        if (shown != m_current || !m_always->isEnabled())
            return;
        m_batch->chooseRule(m_current, choice);
        decide(true);
    });
}

void ReviewDialog::approveRest()
{
    m_batch->approveRest();
    sendRulings();
}

void ReviewDialog::sendRulings()
{
    m_rulingsSent = true;
    finish(m_batch->answer());
}

void ReviewDialog::finish(const Answer &answer)
{
    if (std::exchange(m_answered, true))
        return;
    accept();
    emit answered(answer);
}

} // namespace gatehouse
