#include "ui/goal/GoalPanel.h"

#include "services/agent/ThreadController.h"
#include "ui/goal/CriteriaList.h"
#include "ui/goal/CriterionForm.h"
#include "ui/goal/GoalFooter.h"
#include "ui/goal/GoalHeading.h"
#include "ui/goal/GoalRequests.h"
#include "ui/goal/GoalSession.h"
#include "ui/goal/GoalStart.h"
#include "ui/goal/GraderSettings.h"
#include "ui/goal/Parts.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/FormDialog.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace gatehouse {
namespace {

/// A change of size climbs one parent for each round of the event loop. This takes it all the way up at once.
void settleLayouts(QWidget &changed)
{
    for (QWidget *widget = &changed; widget != nullptr; widget = widget->parentWidget())
        QCoreApplication::sendPostedEvents(widget, QEvent::LayoutRequest);
}

} // namespace

GoalPanel::GoalPanel(GoalSession &session, QWidget *parent)
    : Panel(&Theme::side, Qt::LeftEdge, parent),
      m_session(session),
      m_undo(controls::iconButton("undoCriteria", "undo", tr("Undo"))),
      m_redo(controls::iconButton("redoCriteria", "redo", tr("Redo"))),
      m_banner(new Banner("goalBanner")),
      m_scroller(new QScrollArea),
      m_start(new goal::GoalStart(session)),
      m_heading(new goal::GoalHeading(session)),
      m_list(new goal::CriteriaList(session)),
      m_grader(new goal::GraderSettings(session)),
      m_footer(new goal::GoalFooter(session))
{
    setObjectName("goalPanel");
    setAccessibleName(tr("Goal"));
    setFixedWidth(Width);
    QVBoxLayout *alert = flushColumn();
    alert->setContentsMargins(Space::Group, 0, Space::Group, 0);
    alert->addWidget(m_banner);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(createTabBar());
    column->addWidget(createBody(), 1);
    column->addWidget(createFold());
    column->addLayout(alert);
    column->addWidget(m_grader);
    column->addWidget(m_footer);
    bindKeys();

    connect(&session, &GoalSession::changed, this, &GoalPanel::refresh);
    connect(&session, &GoalSession::failed, this, &GoalPanel::showError);
    connect(&session.editor(), &CriteriaModel::modelReset, m_banner, &QWidget::hide);
    connect(m_start, &goal::GoalStart::importRequested, this, [this] { chooseFile(QFileDialog::AcceptOpen); });
    connect(m_list, &goal::CriteriaList::failed, m_banner, &Banner::showError);
    connect(m_list, &goal::CriteriaList::draggedTo, this,
            [this](int y) { m_scroller->ensureVisible(0, m_list->y() + y); });
    connect(m_grader, &goal::GraderSettings::failed, this, &GoalPanel::showError);
    connect(m_footer, &goal::GoalFooter::acted, m_banner, &QWidget::hide);
    connect(qApp, &QApplication::focusChanged, this,
            [self = static_cast<QWidget *>(this)](QWidget *, QWidget *focused) {
                // ~QWidget moves the focus too, when this is no longer a panel.
                if (auto *panel = qobject_cast<GoalPanel *>(self))
                    panel->reveal(focused);
            });
}

QWidget *GoalPanel::createTabBar()
{
    auto *underline = new Panel(&Theme::accent);
    underline->setFixedHeight(2);
    QVBoxLayout *tab = flushColumn();
    tab->addSpacing(2);
    tab->addWidget(new Label(tr("Goal"), FontRole::Strong), 1);
    tab->addWidget(underline);
    Button *close = controls::iconButton("closeGoalPanel", "x", tr("Hide the goal panel"));
    connect(close, &Button::clicked, this, &GoalPanel::closeRequested);
    connect(m_undo, &Button::clicked, &m_session.editor(), &CriteriaModel::undo);
    connect(m_redo, &Button::clicked, &m_session.editor(), &CriteriaModel::redo);

    auto *bar = new Panel(&Theme::side, Qt::BottomEdge);
    bar->setFixedHeight(Size::Header);
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(Space::Group, 0, Space::Item, 0);
    row->setSpacing(Space::Tight);
    row->addLayout(tab);
    row->addStretch();
    for (Button *button : {m_undo, m_redo, createMenuButton(), close})
        row->addWidget(button);
    return bar;
}

Button *GoalPanel::createMenuButton()
{
    Button *button = controls::iconButton("goalMenu", "more", tr("Import, export and more"));
    auto *menu = new QMenu(button);
    menu->setObjectName("goalMenuItems");
    QAction *reword = menu->addAction(tr("Edit the objective…"), this, &GoalPanel::editObjective);
    menu->addAction(tr("Import criteria…"), this, [this] { chooseFile(QFileDialog::AcceptOpen); });
    QAction *save = menu->addAction(tr("Export criteria…"), this, [this] { chooseFile(QFileDialog::AcceptSave); });
    connect(button, &Button::clicked, menu, [this, button, menu, reword, save] {
        reword->setEnabled(m_session.isEditable() && !m_session.objective().isEmpty());
        save->setEnabled(!m_session.editor().criteria().isEmpty());
        menu->popup(button->mapToGlobal(QPoint(button->width() - menu->sizeHint().width(), button->height())));
    });
    return button;
}

QWidget *GoalPanel::createBody()
{
    auto *body = new Panel(&Theme::side);
    QVBoxLayout *column = flushColumn(body);
    column->addWidget(m_start);
    column->addWidget(m_heading);
    column->addWidget(m_list);
    column->addStretch(1);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setWidgetResizable(true);
    m_scroller->setWidget(body);
    const auto tintGutter = [bar = m_scroller->verticalScrollBar()] {
        QPalette colors;
        colors.setColor(QPalette::Window, theme().side);
        bar->setPalette(colors);
    };
    tintGutter();
    connect(&ThemeManager::instance(), &ThemeManager::changed, this, tintGutter);
    return m_scroller;
}

QWidget *GoalPanel::createFold()
{
    auto *fold = new Panel(&Theme::side);
    fold->setFixedHeight(1);
    connect(m_scroller->verticalScrollBar(), &QScrollBar::rangeChanged, fold,
            [fold](int /*least*/, int most) { fold->setFill(most > 0 ? &Theme::line : &Theme::side); });
    return fold;
}

void GoalPanel::bindKeys()
{
    const auto bind = [this](const QList<QKeySequence> &keys, const auto *receiver, const auto &slot) {
        QAction *action = addAction(QString(), receiver, slot);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setAutoRepeat(false);
    };
    bind({Qt::CTRL | Qt::Key_Z}, m_undo, &Button::click);
    bind({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, m_redo, &Button::click);
    bind({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, m_footer, &goal::GoalFooter::pressAccept);
}

void GoalPanel::enter()
{
    if (m_start->isVisible())
        m_start->setFocus();
    else if (!m_list->focusFirst())
        setFocus();
}

void GoalPanel::showEvent(QShowEvent *event)
{
    Panel::showEvent(event);
    refresh();
}

void GoalPanel::refresh()
{
    if (!isVisible())
        return;
    const QPointer<QWidget> focused = window()->focusWidget();
    const bool heldFocus = isAncestorOf(focused);
    const bool isEmpty = m_session.subject() == GoalSession::Subject::Nothing;
    const CriteriaModel &editor = m_session.editor();
    m_start->setVisible(isEmpty);
    m_heading->setVisible(!isEmpty);
    for (Button *button : {m_undo, m_redo})
        button->setVisible(editor.canUndo() || editor.canRedo());
    m_undo->setEnabled(m_session.isEditable() && editor.canUndo());
    m_redo->setEnabled(m_session.isEditable() && editor.canRedo());
    if (!isEmpty)
        m_heading->refresh();
    m_list->refresh();
    m_grader->refresh();
    m_footer->refresh();
    goal::chainTabOrder(*this);

    // Qt would pass the focus of a button that has gone to its neighbour, which a second Enter would then press.
    const bool lostFocus = heldFocus && (focused == this || !focused->isVisible() || !focused->isEnabled());
    if (lostFocus && isAncestorOf(focused) && !editor.openRow())
        enter();
}

void GoalPanel::reveal(QWidget *focused)
{
    if (focused == nullptr || !m_scroller->isAncestorOf(focused))
        return;
    // What is being clicked must stay under the pointer.
    if (QApplication::mouseButtons() != Qt::NoButton && focused->underMouse())
        return;
    // Later, since a row that has just been added has no place yet.
    QTimer::singleShot(0, this, [this, focused = QPointer(focused)] {
        if (focused.isNull() || !m_scroller->isAncestorOf(focused))
            return;
        settleLayouts(*focused);
        if (auto *form = qobject_cast<goal::CriterionForm *>(focused->parentWidget()))
            m_scroller->ensureWidgetVisible(form, 0, Space::Group);
        m_scroller->ensureWidgetVisible(focused, 0, Space::Group);
    });
}

void GoalPanel::showError(const Error &error)
{
    m_banner->showError(error.message);
}

void GoalPanel::chooseFile(QFileDialog::AcceptMode mode)
{
    const bool saves = mode == QFileDialog::AcceptSave;
    auto *dialog = new QFileDialog(this, saves ? tr("Export criteria") : tr("Import criteria"),
                                   m_session.controller().info().folder);
    dialog->setObjectName("rubricFileDialog");
    dialog->setAcceptMode(mode);
    dialog->setFileMode(saves ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (saves)
        dialog->selectFile("rubric.md");
    connect(dialog, &QFileDialog::fileSelected, this, [this, saves](const QString &path) {
        m_banner->hide();
        const Refusal refuse = [session = &m_session](const Error &error) { emit session->failed(error); };
        (saves ? exportCriteria : importCriteria)(path, m_session, refuse);
    });
    dialog->open();
}

void GoalPanel::editObjective()
{
    auto *dialog = new FormDialog("objectiveDialog", tr("Edit the objective"), tr("Save"), *this);
    auto *field = new goal::Field("editedObjective", tr("Objective"), {}, 3);
    field->setPlainText(m_session.objective());
    field->selectAll();
    dialog->body().addWidget(field);
    Button *save = &dialog->confirmButton();
    connect(field, &goal::Field::textChanged, save, [field, save] { save->setEnabled(!field->text().isEmpty()); });
    connect(field, &goal::Field::submitted, save, &Button::click);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, field] {
        if (m_session.isEditable())
            m_session.setObjective(field->text());
        dialog->accept();
    });
    dialog->open();
    field->setFocus();
}

} // namespace gatehouse
