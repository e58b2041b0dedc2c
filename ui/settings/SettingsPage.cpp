#include "ui/settings/SettingsPage.h"

#include "ui/settings/KeyList.h"
#include "ui/settings/SettingField.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Panel.h"
#include "ui/window/Preferences.h"
#include "ui/window/Project.h"

#include <QHBoxLayout>
#include <QScrollArea>
#include <QShowEvent>
#include <QVBoxLayout>

namespace gatehouse {

SettingsPage::SettingsPage(Preferences &preferences) : WindowPage("settingsPage"), m_preferences(preferences)
{
    auto *content = new QWidget;
    QVBoxLayout *outer = flushColumn(content);
    QVBoxLayout *column = addCenteredColumn(*outer, Size::Column);
    column->setSpacing(0);
    for (const SettingsSection &section : settingsSections())
        addSection(*column, section);
    column->addSpacing(Space::Section);
    column->addWidget(controls::paragraph(
        "settingsFile",
        tr("These are saved in %1, which has more. Your comments there are kept.").arg(abbreviatedPath(configFile())),
        FontRole::Note));
    column->addSpacing(Space::Section);
    outer->addStretch(1);

    QScrollArea *area = controls::scroller("settingsList", tr("Settings"), content);
    flushColumn(this)->addWidget(area);
    setFocusProxy(area);

    connect(&preferences, &Preferences::loaded, this, &SettingsPage::showValues);
    // A change that could not be saved must not look as if it had been.
    connect(&preferences, &Preferences::failed, this, &SettingsPage::showValues);
}

void SettingsPage::addSection(QVBoxLayout &column, const SettingsSection &section)
{
    auto *heading = new Panel(&Theme::base, Qt::BottomEdge);
    QHBoxLayout *row = controls::stripIn(*heading, Size::Header - Space::Item);
    row->setContentsMargins({});
    row->addWidget(new Label(section.title, FontRole::Title), 1);
    if (const std::optional<CommandId> more = section.more) {
        Button *link = controls::button("", windowCommand(*more).title, Button::Kind::Link);
        link->setObjectName("settings." + windowCommand(*more).names.first());
        connect(link, &Button::clicked, this, [this, id = *more] { emit commandRequested(id); });
        row->addWidget(link);
    }
    column.addSpacing(Space::Group);
    column.addWidget(heading);
    column.addSpacing(Space::Tight);
    for (const SettingEntry &entry : section.entries) {
        auto *field = new SettingField(entry);
        connect(field, &SettingField::changed, &m_preferences, &Preferences::save);
        column.addWidget(field);
    }
    if (section.more == CommandId::Setup) {
        auto *keys = new KeyList;
        connect(keys, &KeyList::failed, &m_preferences, &Preferences::failed);
        column.addWidget(keys);
    }
}

void SettingsPage::showEvent(QShowEvent * /*event*/)
{
    showValues();
}

void SettingsPage::showValues()
{
    if (!isVisible())
        return;
    for (SettingField *field : findChildren<SettingField *>())
        field->showValue(m_preferences.config());
    findChild<KeyList *>()->reload(m_preferences.config());
}

} // namespace gatehouse
