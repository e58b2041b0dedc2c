#pragma once

#include "models/Result.h"

#include <QMap>
#include <QStringList>

#include <optional>
#include <variant>

namespace gatehouse {

/// In US dollars for a million tokens. An input or output price that the user has left out is not a number.
struct Price {
    double input = 0;
    double output = 0;
    std::optional<double> cachedInput;
    std::optional<double> cacheWrite;
};

/// One `[models.providers.NAME]` table. What it leaves unset comes from the preset of that name, if there is one.
struct ProviderSettings {
    bool enabled = true;
    QString displayName;
    QString protocol;
    QString baseUrl;
    QString baseUrlVariable;
    std::optional<QString> keyVariable; ///< Set but empty: take no key from the environment.
    QString keyPage;
    QString proxy;
    QStringList models;
    QString apiVersion;
    std::optional<int> timeoutSeconds;
    std::optional<int> maxRetries;
    // By model name. The entry with the empty name is for all of the provider's models.
    QMap<QString, QByteArray> parameters; ///< JSON objects.
    QMap<QString, qint64> contextWindows;
    QMap<QString, Price> prices;
};

/// One `[sandboxes.providers.NAME]` table. Without a command, it sets up the provider that is found by that name.
struct SandboxProviderSettings {
    QStringList command; ///< The program and its arguments.
    QString workingFolder;
    QString package; ///< What to install if the program is missing.
    std::optional<bool> supportsSandboxId;
    std::optional<bool> supportsSnapshotName;
    QByteArray parameters = "{}"; ///< A JSON object.
};

/// The `[sandboxes]` table.
struct SandboxSettings {
    QString defaultProvider = "local";
    QStringList passEnvironment; ///< Variables that look secret, and that a setup script may have all the same.
    int startTimeoutSeconds = 180;
    int ttlSeconds = 86400;
    QStringList toolchains; ///< As written; ProviderInfo::defaults has them with `~` expanded.
    QMap<QString, SandboxProviderSettings> providers;
};

/// The `[checkpoints]` table.
struct CheckpointSettings {
    bool enabled = true;
    int maxAgeDays = 30;
    qint64 maxMebibytes = 2048; ///< For each project.
};

/// The `[context]` table.
struct ContextSettings {
    bool autoCompact = true;
    int compactAtPercent = 85;
    QString summaryModel; ///< Empty for the thread's own.
};

/// The `[mcp]` table.
struct McpSettings {
    QStringList disabledServers;
    QStringList disabledProjectServers;
    int startTimeoutSeconds = 30;
    int callTimeoutSeconds = 600;
};

/// The `[interpreter]` table.
struct ScriptSettings {
    bool enabled = false;
    int timeoutSeconds = 5;
    int memoryMebibytes = 64;
    int maxCalls = 256;
    int maxResultCharacters = 4000;
    QStringList tools{"safe"};
};

inline constexpr int SmallestZoom = 70;
inline constexpr int LargestZoom = 200;

/// A value in force, for `gatehouse config`.
struct Setting {
    enum class Source { Default, File, Environment };

    QString key;     ///< Dotted, as `shell.allow_list`.
    QByteArray json; ///< The value; `null` if it has none. Passwords in addresses are hidden.
    Source source = Source::Default;
    QString origin; ///< `PATH:LINE`, or the variable's name; empty for a default.
};

/// The user's settings: environment over config.toml over defaults. Nothing in a project contributes.
struct Config {
    QString defaultModel;
    QString recentModel;
    QMap<QString, ProviderSettings> providers;
    QStringList localServers; ///< The providers whose addresses the setup page and `doctor` try.
    int maxRetries = 5;
    QString proxy;
    QStringList noProxy;

    QString searxngUrl;
    QString tavilyUrl;
    QStringList privateHosts; ///< Those that fetch_url may reach although their addresses are not public.

    QStringList shellAllowList; ///< Entries as `-S` takes them.
    bool contain = false;
    bool autoMode = false;          ///< The user has opted in to Auto.
    QString startupMode = "manual"; ///< Of a new thread in the window: `manual` or `auto`.
    QString classifierModel;        ///< Empty for the thread's own.
    int classifierTimeoutSeconds = 20;
    int recursionLimit = 2000;
    QString theme = "system";    ///< `system`, `light` or `dark`.
    QString language = "system"; ///< `system`, `en` or `zh_cn`.
    int zoomPercent = 100;
    bool notifications = true;
    QString editor;      ///< The command that opens a file; empty for Gatehouse's viewer.
    QString graderModel; ///< Empty for the thread's own.
    int maxIterations = 5;

    SandboxSettings sandboxes;
    CheckpointSettings checkpoints;
    ContextSettings context;
    McpSettings mcp;
    ScriptSettings scripts;

    QString effort;                ///< Of reasoning; empty for the model's own.
    std::optional<double> maxCost; ///< Of one thread, in US dollars.

    QString defaultAgent;
    bool autoSaveMemory = true;
    QStringList extraSkillFolders; ///< Where a link to a skill may lead.

    QString file; ///< The file that was read: Gatehouse's, else dcode's, else empty.
    QList<Setting> settings;
    QStringList warnings; ///< Unknown and ignored keys, each as a sentence that names its line.
};

/// Where Gatehouse's config.toml is, or will be.
QString configFile();

/// Blocking. A missing file is no error; a broken one is, with its path and line.
Result<Config> loadConfig();

struct SettingChange {
    QStringList key; ///< As {"ui", "theme"}.
    std::variant<QString, qint64, bool, QStringList> value;
};

/// Blocking. Makes all of the changes or none, and keeps the rest of the file, comments included. The first save starts
/// from dcode's file, which is left as it is.
Result<> saveSettings(const QList<SettingChange> &changes);

/// The first that is set of GATEHOUSE_`name` and DEEPAGENTS_CODE_`name`, or an empty string.
QString overridingVariable(const QString &name);

} // namespace gatehouse
