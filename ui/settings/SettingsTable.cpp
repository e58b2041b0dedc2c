#include "ui/settings/SettingsTable.h"

#include "models/Tr.h"
#include "services/gate/CommandRules.h"
#include "services/llm/Providers.h"

namespace gatehouse {

namespace {

using TypedValue = decltype(SettingChange::value);

Result<> checkModel(const TypedValue &value, const Config &config)
{
    const auto &spec = std::get<QString>(value);
    return spec.isEmpty() ? Result<>() : parseModelSpec(spec, config).map([](const ModelSpec &) {});
}

Result<> checkCommands(const TypedValue &value, const Config & /*config*/)
{
    return CommandRules::parse(std::get<QStringList>(value)).map([](const CommandRules &) {});
}

Result<> checkNamed(const TypedValue &value, const Config & /*config*/)
{
    if (std::get<QString>(value).isEmpty())
        return failure(Error::Invalid, Tr::tr("Name a provider, such as local."));
    return {};
}

SettingsSection modelSettings()
{
    return {Tr::tr("Models and keys"),
            {{.key = "models.default",
              .title = Tr::tr("Model for new threads"),
              .placeholder = Tr::tr("provider:model"),
              .check = checkModel},
             {"retries.max_retries", Tr::tr("Retries of a failed request")}},
            CommandId::Setup};
}

SettingsSection approvalSettings()
{
    return {Tr::tr("Approvals"),
            {{.key = "startup.mode",
              .title = Tr::tr("Mode of new threads"),
              .meaning = Tr::tr("Auto applies once you have switched to it in a thread and accepted its terms."),
              .choiceLabels = {Tr::tr("Manual"), Tr::tr("Auto")}},
             {.key = "models.auto_classifier",
              .title = Tr::tr("Model that reviews in Auto"),
              .placeholder = Tr::tr("The thread's own"),
              .check = checkModel},
             {.key = "shell.allow_list",
              .title = Tr::tr("Commands that run unasked"),
              .meaning = Tr::tr("In every project, headless runs included."),
              .placeholder = "ls, git status",
              .check = checkCommands},
             {"shell.contain", Tr::tr("Contain commands"),
              Tr::tr("They can write only in the project, and have no network.")},
             {"checkpoints.enabled", Tr::tr("Take checkpoints"), Tr::tr("Changes and rewind rest on them.")},
             {"checkpoints.max_age_days", Tr::tr("Days to keep checkpoints")},
             {"checkpoints.max_size_mib", Tr::tr("MiB of checkpoints for each project")}},
            CommandId::Rules};
}

SettingsSection goalSettings()
{
    return {Tr::tr("Goals"),
            {{.key = "goals.grader_model",
              .title = Tr::tr("Model that grades"),
              .meaning = Tr::tr("For criteria that have no check."),
              .placeholder = Tr::tr("The thread's own"),
              .check = checkModel},
             {"goals.max_iterations", Tr::tr("The most gradings in a turn")}}};
}

SettingsSection sandboxSettings()
{
    return {Tr::tr("Sandboxes"),
            {{.key = "sandboxes.default", .title = Tr::tr("Provider of new sandboxes"), .check = checkNamed},
             {"sandboxes.ttl", Tr::tr("Seconds that a sandbox lasts"), Tr::tr("With 0, it stays until you delete it.")},
             {"sandboxes.toolchains", Tr::tr("Toolchains"), Tr::tr("Folders that local sandboxes can read."),
              "~/.pyenv, /opt/go"}},
            CommandId::Sandboxes};
}

SettingsSection appearanceSettings()
{
    const QString system = Tr::tr("Follow the system");
    return {Tr::tr("Appearance and language"),
            {{.key = "ui.theme", .title = Tr::tr("Theme"), .choiceLabels = {system, Tr::tr("Light"), Tr::tr("Dark")}},
             {"ui.zoom", Tr::tr("Text size, in percent"), Tr::tr("Of the conversation, diffs and files.")},
             {.key = "ui.language",
              .title = Tr::tr("Language"),
              .meaning = Tr::tr("It changes when Gatehouse is next started."),
              .choiceLabels = {system, "English", "简体中文"}},
             {"ui.notifications", Tr::tr("Desktop notifications"),
              Tr::tr("When a thread in the background needs you, finishes or fails.")},
             {"ui.editor", Tr::tr("Editor"), Tr::tr("A command that opens a file in its own window, such as code."),
              Tr::tr("Gatehouse's viewer")}}};
}

} // namespace

QList<SettingsSection> settingsSections()
{
    return {modelSettings(), approvalSettings(), goalSettings(), sandboxSettings(), appearanceSettings()};
}

} // namespace gatehouse
