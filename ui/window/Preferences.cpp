#include "ui/window/Preferences.h"

#include "services/base/Background.h"
#include "services/llm/Discovery.h"

#include <algorithm>

namespace gatehouse {

namespace {

bool applyTheme(const QString &name)
{
    const QList<ThemeOption> options = themeOptions();
    const auto option = std::ranges::find(options, name, &ThemeOption::name);
    if (option == options.end())
        return false;
    ThemeManager::instance().setPreference(option->preference);
    return true;
}

} // namespace

QList<ThemeOption> themeOptions()
{
    using enum ThemeManager::Preference;
    return {{QStringLiteral("system"), Preferences::tr("Follow the system"), System},
            {QStringLiteral("light"), Preferences::tr("Light"), Light},
            {QStringLiteral("dark"), Preferences::tr("Dark"), Dark}};
}

void Preferences::reload()
{
    whenReady(inBackground(loadConfig), this, [this, load = ++m_latestLoad](const Result<Config> &config) {
        if (load == m_latestLoad)
            adopt(config);
    });
}

void Preferences::adopt(const Result<Config> &config)
{
    if (config) {
        // Only a change counts, so that a theme which could not be saved still lasts for this run.
        if (config->theme != m_config.theme)
            applyTheme(config->theme);
        if (config->zoomPercent != m_config.zoomPercent && m_pendingSaves == 0)
            ThemeManager::instance().setZoomPercent(config->zoomPercent);
        m_config = *config;
        m_fault.reset();
    } else {
        m_fault = config.error();
    }
    emit loaded();
}

void Preferences::chooseTheme(const QString &name)
{
    if (!applyTheme(name)) {
        emit failed({Error::Invalid, tr("There is no theme \"%1\". Use system, light or dark.").arg(name)});
        return;
    }
    save({{"ui", "theme"}, name});
}

void Preferences::stepZoom(int direction)
{
    constexpr int Step = 10;
    const int now = ThemeManager::instance().zoomPercent();
    const int percent = direction == 0 ? 100 : std::clamp(now + (direction * Step), SmallestZoom, LargestZoom);
    ThemeManager::instance().setZoomPercent(percent);
    save({{"ui", "zoom"}, qint64{percent}});
}

void Preferences::save(const SettingChange &change)
{
    ++m_pendingSaves;
    whenReady(QtConcurrent::run(&m_saver, [change] { return saveSettings({change}); }), this,
              [this](const Result<> &saved) {
                  --m_pendingSaves;
                  afterSaving(saved);
              });
}

void Preferences::chooseDefaultModel(const QString &spec)
{
    whenReady(inBackground([spec] { return saveDefaultModel(spec); }), this,
              [this](const Result<> &saved) { afterSaving(saved); });
}

void Preferences::afterSaving(const Result<> &saved)
{
    if (saved)
        reload();
    else
        emit failed(saved.error());
}

} // namespace gatehouse
