#include "ui/window/Header.h"

#include "models/threads/ThreadListModel.h"
#include "services/text/Invisible.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Chip.h"
#include "ui/widgets/SegmentedControl.h"

#include <QHBoxLayout>

namespace gatehouse {

Header::Header()
    : Panel(&Theme::base, Qt::BottomEdge),
      m_title(new Label({}, FontRole::Strong)),
      m_place(new Chip),
      m_view(new SegmentedControl({tr("Conversation"), tr("Changes"), tr("Files")})),
      m_rename(createButton(QStringLiteral("renameThread"), CommandId::Rename)),
      m_delete(createButton(QStringLiteral("deleteThread"), CommandId::Delete)),
      m_goal(createButton(QStringLiteral("showGoalPanel"), CommandId::GoalPanel))
{
    setFixedHeight(Size::Header);
    m_title->setObjectName(QStringLiteral("threadTitle"));
    m_title->setElide(Qt::ElideRight);
    // Where room is short, the title gives way first: the sidebar has it too, and only the chip says where work runs.
    m_title->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    m_place->setMaximumWidth(260);
    m_place->setObjectName(QStringLiteral("place"));
    m_place->setElide(Qt::ElideRight);

    m_view->setAccessibleName(tr("View"));
    m_view->segment(0)->setObjectName(QStringLiteral("showConversation"));
    m_view->segment(1)->setObjectName(QStringLiteral("showChanges"));
    m_view->segment(2)->setObjectName(QStringLiteral("showFiles"));
    connect(m_view, &SegmentedControl::currentChanged, this,
            [this](int index) { emit viewChosen(static_cast<ThreadView>(index)); });

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Space::Item, 0, Space::Item, 0);
    row->setSpacing(Space::Tight);
    row->addWidget(createButton(QStringLiteral("showMenu"), CommandId::Menu));
    row->addWidget(createButton(QStringLiteral("toggleSidebar"), CommandId::Sidebar));
    row->addWidget(m_title, 1);
    row->addSpacing(Space::Tight);
    row->addWidget(m_place);
    row->addStretch();
    row->addWidget(m_view);
    row->addSpacing(Space::Tight);
    row->addWidget(m_rename);
    row->addWidget(m_delete);
    row->addWidget(m_goal);
}

Button *Header::createButton(const QString &name, CommandId id)
{
    const WindowCommand &command = windowCommand(id);
    Button *button = Button::withIcon(command.icon, command.title);
    button->setObjectName(name);
    if (!command.keys.isEmpty())
        button->setToolTip(plainToolTip(tr("%1 (%2)").arg(command.title, command.keyHint())));
    connect(button, &Button::clicked, this, [this, id] { emit commandRequested(id, {}); });
    return button;
}

void Header::showThread(const ThreadInfo &thread, const QString &branch, ThreadView view)
{
    m_title->setText(revealInvisible(displayTitle(thread)));
    m_place->setText(branch.isEmpty() ? tr("This computer") : tr("This computer · %1").arg(revealInvisible(branch)));
    m_place->setToolTip(plainToolTip(tr("Edits and commands take place in %1.").arg(thread.folder)));
    if (const ThreadSandbox &sandbox = thread.sandbox; sandbox.isSet()) {
        m_place->setText(tr("Sandbox %1 · %2").arg(revealInvisible(sandbox.name), sandbox.provider));
        m_place->setToolTip(
            plainToolTip(tr("Edits and commands take place in %1 of the sandbox.").arg(sandbox.folder)));
    }
    if (thread.profile != Profile::Trusted)
        m_place->setText(m_place->text() + " · " + traitsOf(thread.profile).title);
    m_place->show();
    const QSignalBlocker quiet(m_view);
    m_view->setCurrentIndex(static_cast<int>(view));
    m_view->show();
    m_rename->setVisible(thread.stored);
    m_delete->setVisible(thread.stored);
    showActions(nullptr);
}

void Header::offerGoalPanel(bool offered)
{
    m_goal->setVisible(offered);
}

void Header::showActions(QWidget *actions)
{
    if (actions == m_actions)
        return;
    if (m_actions != nullptr)
        m_actions->hide();
    m_actions = actions;
    if (actions == nullptr)
        return;
    if (actions->parentWidget() != this)
        layout()->addWidget(actions);
    actions->show();
}

void Header::showPage(const QString &title, QWidget *actions)
{
    showActions(actions);
    m_title->setText(title);
    m_place->hide();
    m_view->hide();
    m_rename->hide();
    m_delete->hide();
}

} // namespace gatehouse
