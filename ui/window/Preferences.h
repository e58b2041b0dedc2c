#pragma once

#include "services/config/Config.h"
#include "ui/theme/Theme.h"

#include <QObject>
#include <QThreadPool>

namespace gatehouse {

/// The configuration as the window last read it, and the changes that the window makes to it.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences() { m_saver.setMaxThreadCount(1); }

    /// The last one that could be read, or the defaults.
    [[nodiscard]] const Config &config() const { return m_config; }
    /// Why the file could not be read the last time.
    [[nodiscard]] const std::optional<Error> &fault() const { return m_fault; }

    void reload();
    /// Applies `system`, `light` or `dark` at once, and saves it.
    void chooseTheme(const QString &name);
    void chooseDefaultModel(const QString &spec);
    /// A step larger or smaller, or with 0 back to normal. Applied at once, and saved.
    void stepZoom(int direction);
    void save(const SettingChange &change);

signals:
    void loaded();
    void failed(const gatehouse::Error &error);

private:
    void adopt(const Result<Config> &config);
    void afterSaving(const Result<> &saved);

    Config m_config;
    std::optional<Error> m_fault;
    quint64 m_latestLoad = 0;
    int m_pendingSaves = 0;
    QThreadPool m_saver; ///< One at a time, so that the last change is the one that stays.
};

struct ThemeOption {
    QString name; ///< As in config.toml.
    QString label;
    ThemeManager::Preference preference;
};

QList<ThemeOption> themeOptions();

} // namespace gatehouse
