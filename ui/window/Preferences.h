#pragma once

#include "services/config/Config.h"
#include "ui/theme/Theme.h"

#include <QObject>

namespace gatehouse {

/// The configuration as the window last read it, and the changes that the window makes to it.
class Preferences : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The last one that could be read, or the defaults.
    [[nodiscard]] const Config &config() const { return m_config; }
    /// Why the file could not be read the last time.
    [[nodiscard]] const std::optional<Error> &fault() const { return m_fault; }

    void reload();
    /// Applies `system`, `light` or `dark` at once, and saves it.
    void chooseTheme(const QString &name);
    void chooseDefaultModel(const QString &spec);

signals:
    void loaded();
    void failed(const gatehouse::Error &error);

private:
    void adopt(const Result<Config> &config);
    void afterSaving(const Result<> &saved);

    Config m_config;
    std::optional<Error> m_fault;
    quint64 m_latestLoad = 0;
};

struct ThemeOption {
    QString name; ///< As in config.toml.
    QString label;
    ThemeManager::Preference preference;
};

QList<ThemeOption> themeOptions();

} // namespace gatehouse
