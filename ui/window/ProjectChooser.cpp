#include "ui/window/ProjectChooser.h"

#include "ui/composer/Commands.h"
#include "ui/tour/TourOffer.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/ChoiceList.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"
#include "ui/window/Project.h"

#include <QBoxLayout>

namespace gatehouse {

namespace {

constexpr int ChooserWidth = 460;
constexpr int ChooserRows = 8;
constexpr int ChooserEmblem = 40;

} // namespace

ProjectChooser::ProjectChooser(const Project &project)
    : m_project(project),
      m_heading(new Label({}, FontRole::Note, &Theme::muted)),
      m_recent(new ChoiceList(QStringLiteral("recentProjects"), tr("Recent projects"), ChooserRows))
{
    setObjectName(QStringLiteral("projectChooser"));
    auto *browse = new Button(tr("Open a folder…"), Button::Kind::Primary);
    browse->setObjectName(QStringLiteral("openFolder"));
    browse->setKeyHint(windowCommand(CommandId::OpenFolder).keyHint());
    m_heading->setContentsMargins(Space::Item, 0, Space::Item, 0);

    QVBoxLayout *page = flushColumn(this);
    page->addStretch(2);
    QVBoxLayout *column = addCenteredColumn(*page, ChooserWidth);
    page->addStretch(3);
    addCenteredColumn(*page, ChooserWidth)->addWidget(createTourOffer());
    page->addSpacing(Space::Section);
    column->addWidget(new IconLabel(QStringLiteral("shield"), &Theme::accent, ChooserEmblem), 0, Qt::AlignHCenter);
    column->addWidget(new Label(tr("Open a project"), FontRole::Title), 0, Qt::AlignHCenter);
    column->addWidget(new Label(tr("You see what will happen before it happens."), FontRole::Body, &Theme::muted), 0,
                      Qt::AlignHCenter);
    column->addSpacing(Space::Item);
    column->addWidget(browse, 0, Qt::AlignHCenter);
    column->addSpacing(Space::Section);
    column->addWidget(m_heading);
    column->addWidget(m_recent);
    setFocusProxy(browse);

    connect(browse, &Button::clicked, this, &ProjectChooser::browseRequested);
    connect(m_recent, &ChoiceList::chosen, this, [this](const Choice &choice) { emit folderRequested(choice.id); });
    connect(&project, &Project::changed, this, &ProjectChooser::refresh);
    refresh();
}

void ProjectChooser::refresh()
{
    QList<Choice> choices;
    for (const QString &folder : m_project.recentFolders())
        choices.append({folder, folderName(folder), abbreviatedPath(folder), {}, QStringLiteral("folder")});
    const bool isFirstList = m_recent->choices().isEmpty() && !choices.isEmpty();
    const QString marked = m_recent->current().value_or(Choice()).id;
    m_heading->setText(choices.isEmpty() ? QString() : tr("Recent"));
    m_recent->setChoices(choices);
    m_recent->mark(marked);
    m_recent->setHidden(choices.isEmpty());
    // Enter then goes back to the last project.
    if (isFirstList && isVisibleTo(window()))
        m_recent->setFocus();
}

} // namespace gatehouse
