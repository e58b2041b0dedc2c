#include "ui/goal/CriteriaList.h"

#include "models/goal/RubricText.h"
#include "services/agent/ThreadController.h"
#include "ui/goal/CriteriaAccessible.h"
#include "ui/goal/CriterionForm.h"
#include "ui/goal/CriterionRow.h"
#include "ui/goal/GoalSession.h"
#include "ui/goal/Parts.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Panel.h"

#include <QBoxLayout>
#include <QKeyEvent>

#include <algorithm>

namespace gatehouse::goal {

CriteriaList::CriteriaList(GoalSession &session)
    : m_session(session),
      m_files(session.controller().info()),
      m_rowColumn(flushColumn()),
      m_tail(new Panel(&Theme::side, Qt::TopEdge)),
      m_droppedTitle(new Remark("droppedTitle")),
      m_dropped(new CodeBox("droppedCriteria", CodeBox::Kind::Output)),
      m_keys(controls::paragraph("criteriaKeys", {}, FontRole::Note)),
      m_gapMark(new Panel(&Theme::accent, {}, this))
{
    installCriteriaAccessibility();
    setObjectName("criteria");
    setAccessibleName(tr("Criteria"));
    Button *add = controls::button("addCriterion", tr("Add criterion"), Button::Kind::Link);
    add->setIcon(icon("plus", &Theme::accent));
    m_add = add;
    m_keys->setText(
        tr("On a criterion, Enter edits and T tries its check.\nDrag it to move it, or use Alt+Up and Alt+Down."));
    m_keys->setContentsMargins({Space::Tight, Space::Item, Space::Tight, Space::Item});
    m_gapMark->hide();
    m_droppedTitle->setContentsMargins(0, Space::Tight + 2, 0, 0);

    QVBoxLayout *tail = flushColumn(m_tail);
    tail->setContentsMargins(0, Space::Tight + 1, 0, 0);
    tail->setSpacing(Space::Tight + 2);
    tail->addWidget(m_droppedTitle);
    tail->addWidget(m_dropped);
    QVBoxLayout *inset = flushColumn();
    inset->setContentsMargins(Space::Tight, 0, Space::Tight, 0);
    inset->addWidget(m_tail);
    // The button's padding hangs out, so that its icon lines up with the rows'.
    QVBoxLayout *foot = flushColumn();
    foot->setContentsMargins(Space::Inset, 0, Space::Inset, 0);
    foot->addLayout(inset);
    foot->addWidget(m_add);
    foot->addWidget(m_keys);
    QVBoxLayout *column = flushColumn(this);
    column->addLayout(m_rowColumn);
    column->addLayout(foot);

    connect(add, &Button::clicked, &session.editor(), &CriteriaModel::openNew);
    connect(&m_files, &ProjectIndex::failed, this, &CriteriaList::failed);
    connect(&m_files, &ProjectIndex::sandboxFileRequested, &session, &GoalSession::fileRequested);
    connect(&m_files, &ProjectIndex::loaded, this, [this] { std::ranges::for_each(m_rows, &CriterionRow::refresh); });
    connect(&session.controller(), &ThreadController::eventAppended, this, [this](const Event &event) {
        if (event.asGoal<Graded>() != nullptr)
            m_files.reload();
    });
    m_files.reload();
}

void CriteriaList::refresh()
{
    const QList<CriterionReport> reports = m_session.reports();
    while (m_rows.size() < reports.size())
        addRow();
    showForm();
    for (qsizetype index = 0; index < reports.size(); ++index)
        m_rows.at(index)->present(reports.at(index), m_session.isEditable());

    const QString dropped = formatRubric(m_session.amendment().value_or(Amendment()).dropped).trimmed();
    m_droppedTitle->say(dropped.isEmpty() ? QString() : tr("Dropped"), "trash", &Theme::bad);
    m_dropped->setText(dropped);
    m_add->setVisible(m_session.isEditable());
    m_keys->setVisible(m_session.isEditable() && m_session.subject() == GoalSession::Subject::Draft &&
                       !reports.isEmpty() && !m_formRow);
    m_tail->setVisible(m_session.isEditable() || !dropped.isEmpty());
    while (m_rows.size() > reports.size())
        removeLastRow();
}

bool CriteriaList::focusFirst()
{
    focusRow(0);
    return isAncestorOf(window()->focusWidget());
}

void CriteriaList::addRow()
{
    const auto index = static_cast<int>(m_rows.size());
    CriteriaModel *editor = &m_session.editor();
    auto *row = new CriterionRow(m_files);
    m_rows.append(row);
    m_rowColumn->addWidget(row);
    row->show();
    connect(row, &CriterionRow::editRequested, this, [editor, index] { editor->open(index); });
    connect(row, &CriterionRow::removalRequested, this, [editor, index] { editor->remove(index); });
    connect(row, &CriterionRow::moveRequested, this, [this, index](int distance) { moveRow(index, index + distance); });
    connect(row, &CriterionRow::tryRequested, this,
            [this, editor, index] { m_session.send(TryCheck{editor->rows().at(index)}); });
    connect(row, &CriterionRow::tamperingRequested, this, &CriteriaList::reviewTampering);
    connect(row, &CriterionRow::dragged, this, &CriteriaList::markGap);
    connect(row, &CriterionRow::dropped, this, [this, index] {
        m_gapMark->hide();
        moveRow(index, m_gap > index ? m_gap - 1 : m_gap);
    });
}

void CriteriaList::removeLastRow()
{
    CriterionRow *row = m_rows.takeLast();
    if (row->isAncestorOf(window()->focusWidget()))
        focusRow(m_rows.size() - 1);
    m_gapMark->hide();
    // One of its own actions may be what has brought us here.
    row->disconnect(this);
    row->setParent(nullptr);
    row->deleteLater();
}

void CriteriaList::showForm()
{
    CriteriaModel *editor = &m_session.editor();
    const std::optional<int> open = editor->openRow();
    const std::optional<int> before = std::exchange(m_formRow, open);
    if (before == open)
        return;
    if (before)
        m_rows.at(*before)->setForm(nullptr);
    if (!open)
        return;
    CriterionRow *row = m_rows.at(*open);
    auto *form = new CriterionForm(editor->rows().at(*open), m_files.patterns());
    connect(form, &CriterionForm::edited, editor, &CriteriaModel::edit);
    connect(form, &CriterionForm::finished, editor, &CriteriaModel::close);
    connect(form, &CriterionForm::cancelled, editor, &CriteriaModel::cancelEdit);
    connect(form, &CriterionForm::tryRequested, row, &CriterionRow::tryRequested);
    row->setForm(form);
    form->focusText();
    m_files.reload();
}

void CriteriaList::focusRow(qsizetype index)
{
    QWidget *target = index >= 0 && index < m_rows.size() ? m_rows.at(index) : m_add;
    if (!target->isVisible())
        return;
    // Qt sets this only for Tab, and without it there is no focus ring.
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    target->setFocus(Qt::TabFocusReason);
}

void CriteriaList::moveRow(int from, int to)
{
    if (to < 0 || to >= m_rows.size() || !m_session.isEditable())
        return;
    m_session.editor().move(from, to);
    focusRow(to);
}

void CriteriaList::markGap(int y)
{
    const auto isAbove = [y](const CriterionRow *row) { return row->geometry().center().y() < y; };
    m_gap = static_cast<int>(std::ranges::count_if(m_rows, isAbove));
    const int top = m_gap < m_rows.size() ? m_rows.at(m_gap)->y() : m_rows.last()->geometry().bottom();
    m_gapMark->setGeometry(Space::Item, top, width() - (2 * Space::Item), 2);
    m_gapMark->show();
    m_gapMark->raise();
    emit draggedTo(y);
}

void CriteriaList::reviewTampering()
{
    // Whatever the thread is asking comes first, and often it is this very question.
    if (m_session.controller().state() == ThreadState::NeedsReview)
        emit m_session.reviewRequested();
    else
        m_session.send(ReviewTampering());
}

void CriteriaList::keyPressEvent(QKeyEvent *event)
{
    const qsizetype current = m_add->hasFocus() ? m_rows.size() : m_rows.indexOf(window()->focusWidget());
    if (current >= 0 && event->key() == Qt::Key_Down)
        focusRow(current + 1);
    else if (current >= 0 && event->key() == Qt::Key_Up)
        focusRow(std::max<qsizetype>(current - 1, 0));
    else
        QWidget::keyPressEvent(event);
}

} // namespace gatehouse::goal
