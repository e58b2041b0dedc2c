#pragma once

#include "services/config/Config.h"
#include "ui/composer/Commands.h"

namespace gatehouse {

/// A key of config.toml, as the settings page offers it.
struct SettingEntry {
    QString key;
    QString title;
    QString meaning;
    QString placeholder;
    QStringList choiceLabels; ///< In the order of the key's own choices.
    /// Refuses a value of the right type that would not work.
    Result<> (*check)(const decltype(SettingChange::value) &value, const Config &config) = nullptr;
};

struct SettingsSection {
    QString title;
    QList<SettingEntry> entries;
    std::optional<CommandId> more; ///< Opens the page that has the rest of the subject.
};

QList<SettingsSection> settingsSections();

} // namespace gatehouse
