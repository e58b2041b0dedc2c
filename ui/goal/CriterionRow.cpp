#include "ui/goal/CriterionRow.h"

#include "models/goal/GoalWording.h"
#include "services/text/Invisible.h"
#include "ui/goal/CriterionForm.h"
#include "ui/goal/Evidence.h"
#include "ui/goal/Parts.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace gatehouse::goal {
namespace {

QString statusIcon(std::optional<CriterionStatus> status)
{
    if (!status)
        return "circle";
    switch (*status) {
    case CriterionStatus::Met:
        return "check";
    case CriterionStatus::Unmet:
        return "x";
    case CriterionStatus::Tampered:
        return "warning";
    case CriterionStatus::Unverified:
        break;
    }
    return "question";
}

} // namespace

CriterionRow::CriterionRow(ProjectIndex &files)
    : m_icon(new IconLabel("circle")),
      m_text(controls::paragraph("criterionText", {}, FontRole::Body, &Theme::text)),
      m_history(new StatusBar("criterionTrend")),
      m_evidence(new Evidence(files)),
      m_column(flushColumn()),
      m_tools(new Panel(&Theme::raised, {}, this))
{
    setObjectName("criterion");
    setFocusPolicy(Qt::StrongFocus);
    auto *trend = flushColumn();
    trend->addSpacing(Space::Tight + 2);
    trend->addWidget(m_history);
    trend->addStretch();
    auto *title = new QHBoxLayout;
    title->setSpacing(Space::Item);
    m_text->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    title->addWidget(m_text, 1);
    title->addLayout(trend);
    m_column->setSpacing(Space::Tight + 2);
    m_column->addLayout(title);
    m_column->addWidget(m_evidence);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Space::Group, Space::Inset, Space::Group, Space::Inset - 1);
    row->setSpacing(TextIndent - Size::Icon);
    row->addWidget(m_icon, 0, Qt::AlignTop);
    row->addLayout(m_column, 1);
    createActions();
    createTools();
    connect(m_evidence, &Evidence::tamperingRequested, this, &CriterionRow::tamperingRequested);
    connect(&ThemeManager::instance(), &ThemeManager::changed, this, &CriterionRow::refresh);
    refresh();
}

void CriterionRow::createActions()
{
    const auto add = [this](const char *name, const QString &text, const QKeySequence &keys, const auto &slot) {
        QAction *action = addAction(text, keys, this, slot);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setShortcutVisibleInContextMenu(true);
        action->setAutoRepeat(false);
        return action;
    };
    m_tryAction = add("tryCriterion", tr("Try the check"), Qt::Key_T, &CriterionRow::tryRequested);
    QAction *edit = add("editCriterion", tr("Edit"), {}, &CriterionRow::editRequested);
    QAction *remove = add("removeCriterion", tr("Delete"), QKeySequence::Delete, &CriterionRow::removalRequested);
    m_editingActions = {edit, remove,
                        add("moveUp", tr("Move up"), Qt::ALT | Qt::Key_Up, [this] { emit moveRequested(-1); }),
                        add("moveDown", tr("Move down"), Qt::ALT | Qt::Key_Down, [this] { emit moveRequested(1); })};
    add("showDetails", tr("Output and history"), Qt::Key_Space, &CriterionRow::toggleDetails)->setIcon(icon("clock"));
    add("copyEvidence", tr("Copy with evidence"), QKeySequence::Copy, &CriterionRow::copyEvidence);
    edit->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    m_tryAction->setIcon(icon("play"));
    edit->setIcon(icon("pencil"));
    remove->setIcon(icon("trash"));
}

void CriterionRow::createTools()
{
    constexpr int ToolSize = 24;
    m_tools->setOutline(&Theme::line);
    auto *row = new QHBoxLayout(m_tools);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    row->setSizeConstraint(QLayout::SetFixedSize);
    for (QAction *action : actions()) {
        if (action->icon().isNull())
            continue;
        Button *button = Button::withIcon(
            {}, tr("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
        button->setObjectName(action->objectName() + "Button");
        button->setIcon(action->icon());
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedSize(ToolSize, ToolSize);
        row->addWidget(button);
        connect(button, &Button::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    m_tools->hide();
}

void CriterionRow::present(const CriterionReport &report, bool editable)
{
    if (report == m_report && editable == m_editable)
        return;
    m_report = report;
    m_editable = editable;
    refresh();
}

void CriterionRow::setForm(CriterionForm *form)
{
    if (CriterionForm *old = std::exchange(m_form, form)) {
        if (old->isAncestorOf(window()->focusWidget()))
            setFocus(Qt::TabFocusReason);
        // One of its own signals may be what has brought us here.
        old->disconnect();
        old->setParent(nullptr);
        old->deleteLater();
    }
    if (form != nullptr) {
        m_column->insertWidget(0, form);
        form->show();
    }
    refresh();
}

void CriterionRow::refresh()
{
    using enum Evidence::Detail;
    const QString &text = m_report.criterion.text;
    m_text->setText(text.isEmpty() ? tr("Empty: say what must be true") : revealInvisible(text));
    m_text->setColor(text.isEmpty() ? &Theme::bad : &Theme::text);
    m_text->setVisible(m_form == nullptr);
    const Evidence::Detail detail = m_expanded ? Full : Brief;
    m_evidence->present(m_report, m_form != nullptr ? Editing : detail);
    for (QAction *action : std::as_const(m_editingActions))
        action->setEnabled(m_editable);
    m_tryAction->setEnabled(m_editable && !m_report.criterion.check.isEmpty() && !m_report.liveOutput);
    showStatus();
    placeTools();
}

void CriterionRow::showStatus()
{
    constexpr qsizetype LongestTrend = 5;
    const auto status = m_report.result ? std::optional(m_report.result->status) : std::nullopt;
    m_icon->setIcon(statusIcon(status), statusColor(status));
    setAccessibleName(m_text->text());
    setAccessibleDescription(status ? statusWord(*status) : tr("not graded"));

    QList<ColorToken> colors;
    QStringList words;
    for (const auto &grade : m_report.history.last(std::min(LongestTrend, m_report.history.size()))) {
        colors.append(statusColor(grade.result.status));
        words.append(statusWord(grade.result.status));
    }
    m_history->setSegments(colors);
    m_history->setFixedWidth(
        std::max(0, (static_cast<int>(colors.size()) * (StatusBar::Thickness + StatusBar::Gap)) - StatusBar::Gap));
    m_history->setAccessibleName(tr("History: %1").arg(words.join(", ")));
    m_history->setVisible(colors.size() > 1 && m_form == nullptr);
}

void CriterionRow::placeTools()
{
    m_tools->setVisible(underMouse() && m_form == nullptr && !m_dragging);
    m_tools->layout()->activate();
    m_tools->move(width() - m_tools->width() - Space::Inset, Space::Tight + 2);
    m_tools->raise();
}

void CriterionRow::toggleDetails()
{
    m_expanded = !m_expanded;
    refresh();
}

void CriterionRow::copyEvidence() const
{
    QStringList parts{m_report.criterion.text, m_report.criterion.check, shownRun(m_report).value_or(CheckRun()).output,
                      m_report.result.value_or(CriterionResult()).evidence};
    parts.removeAll(QString());
    QApplication::clipboard()->setText(parts.join(u'\n'));
}

bool CriterionRow::event(QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave || event->type() == QEvent::Resize)
        placeTools();
    return QWidget::event(event);
}

void CriterionRow::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(Space::Group, 0, width() - (2 * Space::Group), 1, theme().line);
    const QRect box = rect().adjusted(Space::Item, 3, -Space::Item, -2);
    if (m_dragging)
        paintBox(painter, box, Radius::Control, theme().selected);
    else if (showsFocusRing(*this))
        paintBox(painter, box, Radius::Control, {}, theme().accent);
}

void CriterionRow::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void CriterionRow::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_editable && m_form == nullptr)
        m_pressedAt = event->globalPosition().toPoint().y();
}

void CriterionRow::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressedAt)
        return;
    if (!m_dragging &&
        qAbs(event->globalPosition().toPoint().y() - *m_pressedAt) >= QApplication::startDragDistance()) {
        m_dragging = true;
        setCursor(Qt::ClosedHandCursor);
        placeTools();
        update();
    }
    if (m_dragging)
        emit dragged(mapToParent(event->position().toPoint()).y());
}

void CriterionRow::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_pressedAt.reset();
    if (!std::exchange(m_dragging, false))
        return;
    unsetCursor();
    update();
    emit dropped();
}

void CriterionRow::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    if (m_editable && m_form == nullptr)
        emit editRequested();
}

} // namespace gatehouse::goal
